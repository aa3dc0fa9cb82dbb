/** Which of a world's checkpoints, and how much of its log, are worth their room. */
import { futuresOf, lineOf, stretchOfCheckpoint, type History } from "./branches.ts";
import type { CheckpointHeader } from "./records.ts";
import { REPLAYABLE_CHECKPOINTS } from "./store.ts";

export const MAX_CHECKPOINTS = 20;
export const MAX_SET_ASIDE_CHECKPOINTS = 2;
/** Entries that no recovery needs, kept for the timeline. */
export const MAX_OLD_LOG_ENTRIES = 10_000;

/** One that acts follow is where a rewind or a comparison is likely to start. */
const WORTH_BEFORE_ACTS = 8;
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

/** Takes the checkpoints that have not been set aside, in any order. The futures have a budget of the same size. */
export function thin(checkpoints: readonly SizedCheckpoint[], budgetBytes: number, history?: History): Thinning {
  const newestFirst = checkpoints.toSorted((one, other) => other.serial - one.serial);
  const live = history?.branches && lineOf(history);
  const kept = newestFirst.filter((checkpoint) => !live || stretchOfCheckpoint(live, checkpoint));
  const others = newestFirst.filter((checkpoint) => !kept.includes(checkpoint));
  const logSerials = kept.slice(0, REPLAYABLE_CHECKPOINTS).map(({ logSerial }) => logSerial);
  while (kept.length > MAX_CHECKPOINTS || bytesOf(kept.slice(REPLAYABLE_CHECKPOINTS)) > budgetBytes) {
    kept.splice(leastMissed(kept), 1);
  }
  if (history) kept.push(...keptOfFutures(others, budgetBytes, history));
  const replayedAfter = logSerials.length === 0 ? 0 : Math.min(...logSerials);
  return {
    droppedSerials: newestFirst.filter((checkpoint) => !kept.includes(checkpoint)).map(({ serial }) => serial),
    logDroppedThrough: Math.max(0, replayedAfter - MAX_OLD_LOG_ENTRIES),
  };
}

/** The runs of the log that lead neither to the present nor to a future that is kept. */
export function strandedLog(history: History): { afterSerial: number; lastSerial: number }[] {
  const parts = [lineOf(history), ...futuresOf(history).map(({ id }) => lineOf(history, id))].flat();
  const stranded = [];
  let afterSerial = 0;
  for (const { afterLogSerial, lastLogSerial } of parts.sort((one, other) => one.branch - other.branch)) {
    if (afterLogSerial > afterSerial) stranded.push({ afterSerial, lastSerial: afterLogSerial });
    afterSerial = Math.max(afterSerial, lastLogSerial);
  }
  return stranded;
}

function bytesOf(checkpoints: SizedCheckpoint[]): number {
  return checkpoints.reduce((sum, { bytes }) => sum + bytes, 0);
}

/** The one that leaves the smallest gap for its age, so that gaps widen with age. The oldest of all goes last. */
function leastMissed(newestFirst: SizedCheckpoint[]): number {
  let least = { index: newestFirst.length - 1, loss: Infinity };
  for (let index = REPLAYABLE_CHECKPOINTS; index < newestFirst.length - 1; index++) {
    const [newer, { tick, logSerial }, older] = newestFirst.slice(index - 1, index + 2);
    const isRepeat = tick === newer.tick || tick === older.tick;
    const gapForAge = isRepeat ? 0 : (newer.tick - older.tick) / Math.max(1, newestFirst[0].tick - newer.tick);
    const loss = gapForAge * (logSerial === newer.logSerial ? 1 : WORTH_BEFORE_ACTS);
    if (loss < least.loss) least = { index, loss };
  }
  return least.index;
}

/** The most crowded go first, and then the ends of the oldest futures. The end of the latest always stays. */
function keptOfFutures(newestFirst: SizedCheckpoint[], budgetBytes: number, history: History): SizedCheckpoint[] {
  const futures = futuresOf(history);
  const lines = futures.map(({ id }) => lineOf(history, id));
  const kept = newestFirst.filter((checkpoint) => lines.some((line) => stretchOfCheckpoint(line, checkpoint)));
  const lossOf = ({ serial, tick }: SizedCheckpoint, index: number): number =>
    futures.some(({ end }) => end.checkpointSerial === serial)
      ? Infinity
      : Math.abs(tick - (kept[index + 1]?.tick ?? 0));
  while (kept.length > MAX_CHECKPOINTS || (kept.length > 1 && bytesOf(kept) > budgetBytes)) {
    const losses = kept.map(lossOf);
    kept.splice(losses.lastIndexOf(Math.min(...losses)), 1);
  }
  return kept;
}
