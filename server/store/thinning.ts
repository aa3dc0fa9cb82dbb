/** Which of a world's checkpoints, and how much of its log, are worth their room. */
import type { CheckpointHeader } from "./records.ts";
import { REPLAYABLE_CHECKPOINTS } from "./store.ts";

export const MAX_CHECKPOINTS = 12;
export const MAX_SET_ASIDE_CHECKPOINTS = 2;
/** Entries that no replay needs, kept as a record of who did what. */
export const MAX_OLD_LOG_ENTRIES = 10_000;

const MAX_OLD_CHECKPOINT_BYTES = 32 * 1024 * 1024;
const MAX_OLD_CHECKPOINT_SHARE = 1 / 32;

export interface SizedCheckpoint extends Omit<CheckpointHeader, "rulesVersion"> {
  bytes: number;
}

export interface Thinning {
  droppedSerials: number[];
  /** Entries of the log up to and including this serial go. */
  logDroppedThrough: number;
}

/** What one world may spend on checkpoints beyond the replayable ones. */
export function oldCheckpointBudget(storeMaxBytes: number): number {
  return Math.min(MAX_OLD_CHECKPOINT_BYTES, storeMaxBytes * MAX_OLD_CHECKPOINT_SHARE);
}

/** Takes the checkpoints that have not been set aside, in any order. */
export function thin(checkpoints: readonly SizedCheckpoint[], budgetBytes: number): Thinning {
  const kept = checkpoints.toSorted((one, other) => other.serial - one.serial);
  const logSerials = kept.slice(0, REPLAYABLE_CHECKPOINTS).map(({ logSerial }) => logSerial);
  const droppedSerials: number[] = [];
  while (kept.length > MAX_CHECKPOINTS || bytesOfOld(kept) > budgetBytes) {
    droppedSerials.push(kept.splice(leastMissed(kept), 1)[0].serial);
  }
  const replayedAfter = logSerials.length === 0 ? 0 : Math.min(...logSerials);
  return { droppedSerials, logDroppedThrough: Math.max(0, replayedAfter - MAX_OLD_LOG_ENTRIES) };
}

function bytesOfOld(newestFirst: SizedCheckpoint[]): number {
  return newestFirst.slice(REPLAYABLE_CHECKPOINTS).reduce((sum, { bytes }) => sum + bytes, 0);
}

/** The one that leaves the smallest gap for its age, so that gaps widen with age. The oldest of all goes last. */
function leastMissed(newestFirst: SizedCheckpoint[]): number {
  let least = { index: newestFirst.length - 1, gapForAge: Infinity };
  for (let index = REPLAYABLE_CHECKPOINTS; index < newestFirst.length - 1; index++) {
    const newerTick = newestFirst[index - 1].tick;
    const { tick } = newestFirst[index];
    const olderTick = newestFirst[index + 1].tick;
    const isRepeat = tick === newerTick || tick === olderTick;
    const gapForAge = isRepeat ? 0 : (newerTick - olderTick) / Math.max(1, newestFirst[0].tick - newerTick);
    if (gapForAge < least.gapForAge) least = { index, gapForAge };
  }
  return least.index;
}
