/** Plays, on all cores, those of a list of runs that a shelf does not hold yet. */
import { groups, sum } from "d3-array";
import { countJobs } from "./jobs.ts";
import type { Shelf } from "./shelf.ts";
import { keyOf, type RunSpec } from "./spec.ts";
import type { Checkpoint } from "./thread-protocol.ts";
import { RunThread } from "./thread.ts";

const CHECKPOINT_EVERY_MS = 30_000;

export interface RunsProgress {
  runs: number;
  /** Those that are finished, and how many of them were so before this call. */
  finished: number;
  reused: number;
  /** These two count only the runs that had to be played. */
  daysPlayed: number;
  daysToPlay: number;
  jobs: number;
}

export interface FinishOptions {
  /** The default is one for each core. */
  jobs?: number;
  /** Called once before any run starts, and then as days pass. */
  onProgress?: (progress: RunsProgress) => void;
  checkpointEveryMs?: number;
  /** Another script for the threads, so that a test can make one fail. */
  workerEntry?: URL;
}

/** Returns why each run that failed did so. If a run cannot be stored, all stop, and it throws. */
export async function finishRuns(
  specs: readonly RunSpec[],
  shelf: Shelf,
  { jobs: asked, onProgress, checkpointEveryMs = CHECKPOINT_EVERY_MS, workerEntry }: FinishOptions = {},
): Promise<Map<RunSpec, string>> {
  const missing = specs.filter((spec) => !shelf.find(spec));
  const reused = specs.length - missing.length;
  const queue = groupByWorld(missing);
  const jobs = Math.min(countJobs(missing, asked), queue.length);
  const daysToPlay = sum(missing, ({ days }) => days);
  const progress: RunsProgress = { runs: specs.length, finished: reused, reused, daysPlayed: 0, daysToPlay, jobs };
  const failures = new Map<RunSpec, string>();
  let isStopped = false;
  onProgress?.({ ...progress });

  async function play(thread: RunThread, key: string, spec: RunSpec, isRepeat: boolean): Promise<void> {
    let daysCounted = 0;
    const onDay = (day: number): void => {
      progress.daysPlayed += day - daysCounted;
      daysCounted = day;
      onProgress?.({ ...progress });
    };
    const order = { spec, key, checkpointEveryMs, ...shelf.checkpointOf(key) };
    const keep = (checkpoint: Checkpoint): void => shelf.keep(key, checkpoint);
    const failure = isRepeat && shelf.find(spec) ? undefined : await thread.play(order, { onDay, keep });
    if (failure === undefined) progress.finished++;
    else failures.set(spec, failure);
    if (!isStopped) onDay(spec.days);
  }

  async function work(thread: RunThread): Promise<void> {
    for (let next = queue.shift(); next; next = queue.shift()) {
      for (const [index, spec] of next.specs.entries()) if (!isStopped) await play(thread, next.key, spec, index > 0);
    }
  }

  const threads = Array.from({ length: jobs }, () => new RunThread(workerEntry));
  try {
    await Promise.all(threads.map(work));
  } finally {
    isStopped = true;
    await Promise.all(threads.map((thread) => thread.stop()));
  }
  return failures;
}

/** Runs that differ only in their days share their files, so one thread plays them, each carrying on from the last. */
function groupByWorld(specs: readonly RunSpec[]): { key: string; specs: RunSpec[] }[] {
  return groups(specs, keyOf).map(([key, same]) => ({ key, specs: same.sort((a, b) => a.days - b.days) }));
}
