/** What a member may do in a world. Sockets and HTTP both ask here, and nowhere else. */
import { VISITOR_MAX_POINTS, VISITOR_POINTS_PER_SECOND } from "../../shared/content/visitors.ts";
import type { Ability, Access, Control, Role, WorldSettings } from "../../shared/protocol/access.ts";
import { KICKED } from "../../shared/protocol/endings.ts";
import { Status, StatusRefusal } from "../status-refusal.ts";
import type { MemberRecord } from "../store/records.ts";
import type { Member } from "./member.ts";
import type { Members } from "./members.ts";

export const ONLY_FOR_WATCHING = "This world is only for watching. Start a world of your own to play.";

type Person = Pick<MemberRecord, "standing" | "isSteppedIn">;

export function isVisitor({ standing, isSteppedIn }: Person, { visibility, locked }: WorldSettings): boolean {
  return standing === "visitor" && isSteppedIn && visibility === "public" && !locked;
}

export function roleOf(person: Person, settings: WorldSettings): Role {
  if (person.standing === "owner" || person.standing === "host") return "host";
  return person.standing === "player" || isVisitor(person, settings) ? "player" : "spectator";
}

export function denialsOf(person: Person, settings: WorldSettings): Access["denials"] {
  const role = roleOf(person, settings);
  const stepIn = whyNotStepIn(person, settings);
  const act = role === "spectator" ? (stepIn ?? "You are spectating. Step in to play.") : null;
  const control = (who: Control, what: string): string | null => {
    if (role === "host" || (who === "players" && person.standing === "player")) return null;
    return `Only ${who === "players" ? "this world's hosts and their players" : "a host"} can ${what}.`;
  };
  return {
    act,
    ping: act,
    stepIn,
    time: control(settings.timeControl, "control time"),
    rules: control(settings.rulesControl, "change the rules"),
    manage: control("host", "do that"),
    chat: settings.visibility === "public" ? "There is no chat in a public world." : act,
  };
}

function whyNotStepIn({ standing }: Person, { locked }: WorldSettings): string | null {
  if (standing === "kicked") return KICKED;
  if (standing === "spectator") return "A host has made you a spectator, so you can only watch.";
  if (standing !== "visitor") return "You are already a player.";
  return locked ? "This world is locked, so you can only spectate. A host can make you a player." : null;
}

export function requireAbility({ record }: Member, settings: WorldSettings, ability: Ability): void {
  const denial = record.standing === "kicked" ? KICKED : denialsOf(record, settings)[ability];
  if (denial !== null) throw new StatusRefusal(Status.forbidden, denial);
}

export function requireOwner({ record }: Member, what: string): void {
  if (record.standing === "owner") return;
  throw new StatusRefusal(Status.forbidden, `Only whoever made this world, or the server's operator, can ${what}.`);
}

export function accessOf(member: Member, settings: WorldSettings, members: Members): Access {
  const { record, points } = member;
  const role = roleOf(record, settings);
  const budget = { points, maxPoints: VISITOR_MAX_POINTS, pointsPerSecond: VISITOR_POINTS_PER_SECOND };
  const kicked = role === "host" ? members.stored.filter((other) => other.record.standing === "kicked") : [];
  return {
    role,
    isOwner: record.standing === "owner",
    budget: isVisitor(record, settings) ? budget : null,
    denials: denialsOf(record, settings),
    kicked: kicked.map(({ id, record: { name } }) => ({ memberId: id, name })),
  };
}

const ABILITIES: Ability[] = ["act", "time", "rules", "manage", "stepIn", "ping", "chat"];

/** For the valley behind the front page. */
export const WATCHER_ACCESS: Access = {
  role: "spectator",
  isOwner: false,
  budget: null,
  denials: Object.fromEntries(ABILITIES.map((ability) => [ability, ONLY_FOR_WATCHING])) as Access["denials"],
  kicked: [],
};
