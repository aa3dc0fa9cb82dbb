/** A mark is a species at one midnight: its number, and its ledger. Two marks say what happened in between. */
import { LOSS_KEYS, type LossKey } from "../../content/states.ts";
import { TICKS_PER_DAY } from "../../content/time.ts";
import type { ChronicleNote } from "../../protocol/chronicle.ts";
import type { Ledger } from "../animals/ledger.ts";

export interface Mark {
  day: number;
  count: number;
  born: number;
  added: number;
  lost: Record<LossKey, number>;
}

/** A note about a species, before it is stamped with that species and the tick. */
export type Story = Pick<ChronicleNote, "kind" | "text" | "weight" | "place" | "gene" | "sinceDay">;

export function markOf(tick: number, count: number, { born, added, died, removed }: Ledger): Mark {
  return { day: Math.floor(tick / TICKS_PER_DAY), count, born, added, lost: { ...died, removed } };
}

export interface Losses {
  total: number;
  removed: number;
  leadingCause: LossKey;
  leadingCount: number;
}

export function lossesBetween(from: Mark, to: Mark): Losses {
  const lostTo = (cause: LossKey): number => to.lost[cause] - from.lost[cause];
  const leadingCause = LOSS_KEYS.reduce((most, cause) => (lostTo(cause) > lostTo(most) ? cause : most));
  const total = LOSS_KEYS.reduce((sum, cause) => sum + lostTo(cause), 0);
  return { total, removed: lostTo("removed"), leadingCause, leadingCount: lostTo(leadingCause) };
}
