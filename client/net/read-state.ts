/** Reads the clock, the counts and the players out of the schema state, as plain values. */
import type { Signal } from "@preact/signals";
import type { Counts } from "../../shared/protocol/census.ts";
import { SPEEDS, type Cursor } from "../../shared/protocol/presence.ts";
import type { PlayerState, WorldState } from "../../shared/protocol/state.ts";
import type { Clock, Player } from "./world-link.ts";

export function readClock({ tick, paused, speed, measuredSpeed }: WorldState): Clock {
  return { tick, paused, speed: SPEEDS[speed], measuredSpeed };
}

export function readCounts({ counts }: WorldState): Counts {
  return Object.fromEntries(counts) as Counts;
}

/** In the order of their seats. */
export function readPlayers({ players }: WorldState, myId: string | undefined): Player[] {
  return Array.from(players, ([id, player]) => {
    const { name, seat, connected, memberId, role, isVisitor, isOwner } = player;
    return {
      id,
      name,
      seat,
      connected,
      memberId,
      role,
      isVisitor,
      isOwner,
      isMe: id === myId,
      cursor: readCursor(player),
    };
  }).sort((one, other) => one.seat - other.seat);
}

/** Leaves a signal alone when the value is equal, so that nothing is drawn again for nothing. */
export function setIfChanged<Value>(signal: Signal<Value>, value: Value): void {
  if (JSON.stringify(signal.peek()) !== JSON.stringify(value)) signal.value = value;
}

function readCursor({ pointing, x, y, power, target, radius }: PlayerState): Cursor | null {
  return pointing ? { x, y, brush: radius > 0 ? { power, target, radius } : null } : null;
}
