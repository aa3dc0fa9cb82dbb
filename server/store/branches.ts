/**
 * A world's history as a tree. The log and the checkpoints only ever grow, so each branch owns a run of serials of each.
 * A line is the way from the founding to the end of one branch, through the parts of earlier ones that led to it.
 */
import type { Branch, CheckpointHeader, Mark, WorldRecord } from "./records.ts";

export const MAX_FUTURES = 8;
/** Past this, a line forgets its oldest branches. */
export const MAX_BRANCHES = 64;

const TRUNK: Branch = { id: 0, parent: null, afterLogSerial: 0, afterCheckpointSerial: 0, end: null };

export type History = Pick<WorldRecord, "branches" | "lastLogSerial">;

type Ending = NonNullable<Branch["end"]>;
export type EndedBranch = Branch & { end: Ending };

/** The part of one branch that lies on a line. The live branch has no last tick and no last checkpoint. */
export interface Stretch {
  branch: number;
  firstTick: number;
  lastTick: number;
  afterLogSerial: number;
  lastLogSerial: number;
  afterCheckpointSerial: number;
  lastCheckpointSerial: number;
}

/** Oldest first. The last is the live one. */
export function branchesOf({ branches }: Pick<History, "branches">): readonly Branch[] {
  return branches ?? [TRUNK];
}

export function liveBranchOf(history: Pick<History, "branches">): Branch {
  return branchesOf(history).at(-1) ?? TRUNK;
}

export function futuresOf(history: Pick<History, "branches">): EndedBranch[] {
  return branchesOf(history).filter((branch): branch is EndedBranch => branch.end?.isKept === true);
}

/** Oldest first. Empty if there is no such branch. */
export function lineOf(history: History, id: number = liveBranchOf(history).id): Stretch[] {
  const find = (wanted: number | undefined): Branch | undefined => branchesOf(history).find((one) => one.id === wanted);
  const line: Stretch[] = [];
  let cut: Mark | null = null;
  for (let branch = find(id); branch; branch = find(cut?.branch)) {
    const { parent, end, afterLogSerial, afterCheckpointSerial } = branch;
    line.unshift({
      branch: branch.id,
      firstTick: parent?.tick ?? 0,
      lastTick: cut?.tick ?? end?.tick ?? Infinity,
      afterLogSerial,
      lastLogSerial: cut?.logSerial ?? end?.logSerial ?? history.lastLogSerial,
      afterCheckpointSerial,
      lastCheckpointSerial: end?.checkpointSerial ?? Infinity,
    });
    cut = parent;
  }
  return line;
}

export function holdsMark(line: readonly Stretch[], { branch, tick, logSerial }: Mark): boolean {
  return line.some((part) => part.branch === branch && tick <= part.lastTick && logSerial <= part.lastLogSerial);
}

/** The live branch if its line has that moment, or else the latest future that has. */
export function holderOf(history: History, mark: Mark): Branch | undefined {
  return [...futuresOf(history), liveBranchOf(history)].findLast(({ id }) => holdsMark(lineOf(history, id), mark));
}

export function holdsEntry(line: readonly Stretch[], serial: number): boolean {
  return line.some(({ afterLogSerial, lastLogSerial }) => serial > afterLogSerial && serial <= lastLogSerial);
}

export function stretchOfCheckpoint(
  line: readonly Stretch[],
  { serial, tick, logSerial }: Omit<CheckpointHeader, "rulesVersion">,
): Stretch | undefined {
  const owner = line.find((part) => serial > part.afterCheckpointSerial && serial <= part.lastCheckpointSerial);
  const isLive = owner?.lastTick === Infinity;
  return owner && (isLive || (tick <= owner.lastTick && logSerial <= owner.lastLogSerial)) ? owner : undefined;
}

/** The serial of the entry that comes next on a line, or null after its last. */
export function entryAfter(line: readonly Stretch[], serial: number): number | null {
  const next = line.find((part) => Math.max(serial, part.afterLogSerial) < part.lastLogSerial);
  return next ? Math.max(serial, next.afterLogSerial) + 1 : null;
}

/** The branches once the live one has ended, and a new one has begun at `parent`. */
export function branchOff(history: History, end: Omit<Ending, "isKept">, parent: Mark): Branch[] {
  const left = liveBranchOf(history);
  const begun = { id: left.id + 1, parent, afterLogSerial: end.logSerial, afterCheckpointSerial: end.checkpointSerial };
  const all: Branch[] = [
    ...branchesOf(history).slice(0, -1),
    { ...left, end: { ...end, isKept: true } },
    { ...begun, end: null },
  ];
  const grown = { branches: all, lastLogSerial: end.logSerial };
  const live = lineOf(grown);
  // One that the world has gone back to the very end of is its past again.
  const futures = futuresOf(grown)
    .filter((future) => !holdsMark(live, { ...future.end, branch: future.id }))
    .slice(-MAX_FUTURES)
    .map(({ id }) => id);
  const needed = new Set([...live, ...futures.flatMap((id) => lineOf(grown, id))].map(({ branch }) => branch));
  const kept = new Set([
    ...[...needed].sort((one, other) => one - other).slice(-MAX_BRANCHES),
    ...live.slice(-MAX_BRANCHES).map(({ branch }) => branch),
  ]);
  return all
    .filter(({ id }) => kept.has(id))
    .map((branch) => ({ ...branch, end: branch.end && { ...branch.end, isKept: futures.includes(branch.id) } }));
}
