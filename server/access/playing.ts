/** What people do to a world's simulation, by socket or by HTTP. Each resolves once it is stored. */
import { parseAct } from "../../shared/protocol/acts.ts";
import { parseTimeCommand } from "../../shared/protocol/message-checks.ts";
import type { ActReport } from "../../shared/protocol/messages.ts";
import { Refusal } from "../../shared/protocol/refusal.ts";
import { parseLiveRules } from "../../shared/protocol/rules.ts";
import { tellRuleChanges } from "../host/chronicle-rules.ts";
import type { HostedWorld } from "../host/hosted-world.ts";
import { MOVED } from "../host/storage-trouble.ts";
import { metrics } from "../metrics.ts";
import { Status, StatusRefusal } from "../status-refusal.ts";
import type { Deed } from "../store/records.ts";
import { isTrouble } from "../store/store.ts";
import type { Actor, Member } from "./member.ts";
import { isVisitor, requireAbility } from "./permissions.ts";
import { requireStorage, storeChange } from "./storing.ts";

export async function act(world: HostedWorld, actor: Actor, input: unknown): Promise<ActReport> {
  try {
    const report = await applyAct(world, actor, input);
    metrics.acts.inc({ outcome: "applied" });
    return report;
  } catch (error) {
    metrics.acts.inc({ outcome: "refused" });
    throw error;
  }
}

async function applyAct(world: HostedWorld, { member, id, name }: Actor, input: unknown): Promise<ActReport> {
  const { settings } = world.record;
  requireAbility(member, settings, "act");
  const wanted = parseAct(input);
  member.spend("acts");
  if (isVisitor(member.record, settings)) admitVisitorAct(world, member);
  await requireStorage(world);

  // Asked again when its turn comes, by when the member may have been demoted, or have spent their points.
  const choose = (): Deed => {
    requireAbility(member, settings, "act");
    return isVisitor(member.record, settings)
      ? { type: "visitorAct", act: wanted, points: member.points }
      : { type: "act", act: wanted };
  };
  const report = await world.perform({ memberId: member.id, name }, choose, ({ changed, cost, tick }) => {
    if (cost > 0) {
      member.spendPoints(cost);
      world.members.remember(member);
      world.emit("budget", member);
    }
    const applied = { ...wanted, changed, tick, playerId: id, playerName: name };
    world.chronicle.addAct(applied);
    return applied;
  });
  await storeChange(world);
  world.emit("act", report);
  return report;
}

function admitVisitorAct(world: HostedWorld, { presence }: Member): void {
  // Over HTTP they would otherwise need no seat, and be on no list from which a host could send them out.
  if (presence === 0)
    throw new StatusRefusal(Status.forbidden, "A visitor can act only while in the world. Join it first.");
  if (world.visitorActs.take()) return;
  throw new StatusRefusal(Status.tooMany, "Too many visitors are acting at once. Try again in a moment.");
}

export async function changeRules(world: HostedWorld, { member, name }: Actor, input: unknown): Promise<void> {
  const { record } = world;
  requireAbility(member, record.settings, "rules");
  const rules = parseLiveRules(input);
  if (Object.keys(rules).length === 0) throw new Refusal('Name a rule to change, as in {"immigration": "on"}.');
  member.spend("changes");
  await requireStorage(world);
  await world.perform(
    { memberId: member.id, name },
    () => ({ type: "rules", rules }),
    () => {
      const changes = Object.entries(rules).filter(([key, value]) => record.rules[key as keyof typeof rules] !== value);
      if (changes.length === 0) return;
      Object.assign(record.rules, rules);
      world.chronicle.note("rules", 2, `${name} ${tellRuleChanges(changes, record.rules)}.`);
      world.emit("rules");
    },
  );
  await storeChange(world);
}

export async function controlTime(world: HostedWorld, { member }: Actor, input: unknown): Promise<void> {
  requireAbility(member, world.record.settings, "time");
  const command = parseTimeCommand(input);
  member.spend("time commands");
  world.refuseWhenClosed();
  if (command.type === "step" && !world.hasRoom) {
    throw new Refusal("A world steps only while somebody is in it. Open it first.");
  }
  world.pace.obey(command);
  world.clock.startIfWanted();
  // Play goes on when the disk fails, so that is no reason to refuse this.
  await world.journal.flush().catch((error: unknown) => {
    if (isTrouble(error, "leaseLost")) throw MOVED;
  });
}
