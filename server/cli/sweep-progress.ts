/** What a sweep says on stderr as it goes. The bar shows on a terminal only. */
import { SingleBar } from "cli-progress";
import { countOf } from "../../shared/protocol/words.ts";
import type { RunsProgress } from "../lab/runs/finish.ts";

export class SweepProgress {
  latest: RunsProgress | undefined;
  #isMeasuring = false;
  // It leaves the cursor and line wrapping alone, so that a kill has nothing to restore.
  readonly #bar = new SingleBar({
    format: "{bar} {percentage}%, {stage}, {eta_formatted} left",
    barsize: 24,
    stream: process.stderr,
    clearOnComplete: true,
    linewrap: true,
    etaBuffer: 2000,
  });

  playing(progress: RunsProgress): void {
    const { runs, finished, reused, jobs, daysPlayed, daysToPlay } = progress;
    const stage = `${finished} of ${countOf(runs, "run")} done`;
    if (this.latest) {
      this.#bar.update(daysPlayed, { stage });
    } else {
      const plan = reused === runs ? "nothing to play" : `playing ${runs - reused} on ${countOf(jobs, "thread")}`;
      process.stderr.write(`${countOf(runs, "run")}: ${reused > 0 ? `${reused} kept from before, ` : ""}${plan}.\n`);
      if (daysToPlay > 0) this.#bar.start(daysToPlay, 0, { stage });
    }
    this.latest = progress;
  }

  measuring(measured: number, runs: number): void {
    if (!this.#isMeasuring) {
      this.#bar.stop();
      this.#bar.start(runs, 0, { stage: "writing the results" });
    }
    this.#isMeasuring = true;
    this.#bar.update(measured);
  }

  stop(): void {
    this.#bar.stop();
  }
}
