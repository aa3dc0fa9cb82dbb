/** The progress bar of a run, on stderr. It shows on a terminal only. */
import { SingleBar } from "cli-progress";

export interface Progress {
  update(day: number, animals: number): void;
  stop(): void;
}

export function showProgress(days: number): Progress {
  // It leaves the cursor and line wrapping alone, so that Ctrl+C in the middle of a run has nothing to restore.
  const bar = new SingleBar({
    format: "{bar} day {value} of {total}, {animals} animals, {eta_formatted} left",
    barsize: 24,
    stream: process.stderr,
    clearOnComplete: true,
    linewrap: true,
  });
  bar.start(days, 0, { animals: "counting" });
  return { update: (day, animals) => bar.update(day, { animals }), stop: () => bar.stop() };
}
