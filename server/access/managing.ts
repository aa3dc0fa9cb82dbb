/** What hosts do to a world and its people, by socket or by HTTP. Each resolves once it is stored. */
import { parseAppointment, parseSettings, type Appointment, type WorldSettings } from "../../shared/protocol/access.ts";
import { quote } from "../../shared/protocol/refusal.ts";
import type { HostedWorld } from "../host/hosted-world.ts";
import type { Quotas } from "../host/quotas.ts";
import { Status, StatusRefusal } from "../status-refusal.ts";
import type { Actor } from "./member.ts";
import { requireAbility, requireOwner } from "./permissions.ts";
import { storeChange } from "./storing.ts";

export async function changeSettings(world: HostedWorld, actor: Actor, input: unknown, quotas: Quotas): Promise<void> {
  const { settings, facts, addressHash } = world.record;
  requireAbility(actor.member, settings, "manage");
  const change = parseSettings(input);
  actor.member.spend("changes");
  // Anybody may have seen its link while it was listed, and must not walk in as a friend.
  if (change.visibility === "private" && settings.visibility === "public") change.locked ??= true;

  const apply = (): Promise<void> => applySettings(world, actor, change);
  const needsRoom = change.visibility === "public" && settings.visibility === "private";
  if (!needsRoom || world.members.isOperator(actor.member)) return apply();
  return quotas.within({ addressHash, isNew: false, publicSideTiles: Math.max(facts.width, facts.height) }, apply);
}

async function applySettings(world: HostedWorld, { name }: Actor, change: Partial<WorldSettings>): Promise<void> {
  world.refuseWhenClosed();
  const { settings } = world.record;
  const before = { ...settings };
  Object.assign(settings, change);
  const told = [
    settings.name !== before.name && `renamed the world to “${settings.name}”`,
    settings.visibility !== before.visibility && `made the world ${settings.visibility}`,
    settings.locked !== before.locked && `${settings.locked ? "locked" : "unlocked"} the world`,
  ];
  for (const deed of told) if (deed) world.chronicle.note("people", 1, `${name} ${deed}.`);
  if (settings.visibility === "public") world.chat.lines = [];
  world.emit("settings");
  world.clock.startIfWanted();
  await storeChange(world);
}

const APPOINTED: Record<Appointment["to"], (name: string) => string> = {
  host: (name) => `made ${name} a host`,
  player: (name) => `made ${name} a player`,
  spectator: (name) => `made ${name} a spectator`,
  kicked: (name) => `sent ${name} out`,
};

export async function appoint(world: HostedWorld, actor: Actor, input: unknown): Promise<void> {
  requireAbility(actor.member, world.record.settings, "manage");
  const { memberId, to } = parseAppointment(input);
  actor.member.spend("changes");
  world.refuseWhenClosed();
  const member = world.members.byId(memberId);
  if (!member)
    throw new StatusRefusal(Status.notFound, `This world has no member ${quote(memberId)}. They may have left.`);
  const { standing, name } = member.record;
  if (standing === "owner") throw new StatusRefusal(Status.forbidden, "The world's owner is always its host.");
  if (standing === "host" || to === "host") requireOwner(actor.member, "appoint or dismiss a host");
  // It may be a second try at one that could not be stored.
  if (standing === to) return storeChange(world);

  member.record.standing = to;
  world.members.remember(member);
  world.chronicle.note("people", 1, `${actor.name} ${APPOINTED[to](name || "somebody")}.`);
  world.emit("standing", member);
  await storeChange(world);
}
