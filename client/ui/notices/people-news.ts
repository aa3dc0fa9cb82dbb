/** Notices about people: who has joined, and what has become of your own role. */
import type { ReadonlySignal } from "@preact/signals";
import type { Access } from "../../../shared/protocol/access.ts";
import type { WorldLink } from "../../net/world-link.ts";
import { stopAll } from "../common/stop-all.ts";
import { standingOf, type Person, type Standing } from "../people/roster.ts";
import type { NoticeBoard } from "./notice-board.ts";

const ROLE_NEWS: Record<Exclude<Standing, "visitor">, string> = {
  host: "You are now a host: you can manage this world and its people.",
  player: "You are now a player, with every tool.",
  spectator: "You are now a spectator: you can watch, but not change the world.",
};

/** Spectators and visitors come and go unannounced. Returns a function that stops it. */
export function announceArrivals(
  roster: ReadonlySignal<Person[]>,
  status: WorldLink["status"],
  isLooking: ReadonlySignal<boolean>,
  board: NoticeBoard,
): () => void {
  let known = new Set(roster.peek().map(({ id }) => id));
  // After a restart everybody comes back under a new id, which is no news.
  let expectedBack = new Set<string>();
  return stopAll(
    status.subscribe(({ type }) => {
      if (type === "reconnecting") expectedBack = new Set(roster.peek().map(({ memberId }) => memberId));
    }),
    roster.subscribe((people) => {
      for (const { id, memberId, name, isMe, role, isVisitor } of people) {
        if (isMe || known.has(id) || expectedBack.delete(memberId)) continue;
        if (role === "spectator" || isVisitor || !isLooking.peek()) continue;
        board.post({ key: `arrival.${id}`, kind: "arrival", highlight: name, text: `${name} joined` });
      }
      known = new Set(people.map(({ id }) => id));
    }),
  );
}

/** Returns a function that stops it. */
export function announceRole(access: ReadonlySignal<Access>, board: NoticeBoard): () => void {
  const standingIn = ({ role, budget }: Access): Standing => standingOf({ role, isVisitor: budget !== null });
  let last = standingIn(access.peek());
  return access.subscribe((now) => {
    const [before, standing] = [last, standingIn(now)];
    last = standing;
    if (standing === before) return;
    // Stepping in, and out while free to step in again, are one's own doing.
    const hasSteppedOut = before === "visitor" && standing === "spectator" && now.denials.stepIn === null;
    if (standing === "visitor" || hasSteppedOut) board.dismiss("role");
    else board.post({ key: "role", kind: "role", highlight: standing, text: ROLE_NEWS[standing] });
  });
}
