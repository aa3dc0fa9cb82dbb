/** What hosts do to a world's past. Each resolves once it is stored. */
import { Refusal } from "../../shared/protocol/refusal.ts";
import { parseMoment, type Branching, type Moment } from "../../shared/protocol/timeline.ts";
import type { HostedWorld } from "../host/hosted-world.ts";
import { changeBranch } from "../host/past/branching.ts";
import type { Replays } from "../host/past/replays.ts";
import type { Actor } from "./member.ts";
import { requireAbility } from "./permissions.ts";
import { storeChange } from "./storing.ts";

export function rewind(world: HostedWorld, actor: Actor, input: unknown, replays: Replays): Promise<Branching> {
  requireAbility(actor.member, world.record.settings, "manage");
  const moment = parseMoment(input);
  if (moment.without !== undefined) throw new Refusal('A rewind takes no "without". Send that to repairs.');
  if (Object.values(moment).every((value) => value === undefined))
    throw new Refusal('Name the moment to go to, as in {"day": 12}.');
  return goTo(world, actor, moment, replays);
}

export function repair(world: HostedWorld, actor: Actor, input: unknown, replays: Replays): Promise<Branching> {
  requireAbility(actor.member, world.record.settings, "manage");
  const { without, ...rest } = parseMoment(input);
  if (without === undefined || Object.values(rest).some((value) => value !== undefined))
    throw new Refusal('A repair takes only the id of the first stroke to strike out, as in {"without": 12}.');
  return goTo(world, actor, { without }, replays);
}

async function goTo(world: HostedWorld, { member, name }: Actor, moment: Moment, replays: Replays): Promise<Branching> {
  member.spend("changes");
  const branching = await changeBranch(world, moment, name, replays);
  await storeChange(world);
  return branching;
}
