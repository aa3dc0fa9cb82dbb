/** Who is in a world, without the cursors that change all the time. */
import type { Role } from "../../../shared/protocol/access.ts";
import type { Player } from "../../net/world-link.ts";

export type Person = Omit<Player, "cursor">;

/** A role, with visitors told apart from other players. */
export type Standing = Role | "visitor";

export function standingOf({ role, isVisitor }: Pick<Person, "role" | "isVisitor">): Standing {
  return isVisitor ? "visitor" : role;
}

/** The others by seat, then this player, whose badge is next to the button that renames them. */
export function rosterOf(players: readonly Player[]): Person[] {
  return players
    .map(({ cursor: _cursor, ...person }) => person)
    .toSorted((a, b) => Number(a.isMe) - Number(b.isMe) || a.seat - b.seat);
}

/** What goes on a badge: the number of a name like "Player 2", or else the first character. */
export function initialOf(name: string): string {
  const [first] = new Intl.Segmenter().segment(name.trim());
  return /\s(\d{1,2})$/.exec(name)?.[1] ?? first?.segment.toUpperCase() ?? "";
}
