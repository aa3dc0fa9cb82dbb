/** The progress bar of a run, on stderr. It shows on a terminal only. */
import { SingleBar } from "cli-progress";

/** It leaves the cursor and line wrapping alone, so that Ctrl+C in the middle of a run has nothing to restore. */
const STYLE = { barsize: 24, stream: process.stderr, clearOnComplete: true, linewrap: true };

export interface Progress {
  update(day: number, animals: number): void;
  stop(): void;
}

export function showProgress(days: number): Progress {
  const bar = new SingleBar({
    format: "{bar} day {value} of {total}, {animals} animals, {eta_formatted} left",
    ...STYLE,
  });
  bar.start(days, 0, { animals: "counting" });
  return { update: (day, animals) => bar.update(day, { animals }), stop: () => bar.stop() };
}

/** For work that knows only what share of it is done, from 0 to 1. */
export function showShareDone(label: string): { update(share: number): void; stop(): void } {
  const bar = new SingleBar({ ...STYLE, format: `{bar} ${label} {percentage}%` });
  bar.start(1, 0);
  return { update: (share) => bar.update(share), stop: () => bar.stop() };
}
