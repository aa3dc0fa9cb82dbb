/** `wildmere sweep`: runs an experiment, and says what it found and where the files are. */
import { constants } from "node:os";
import { Refusal } from "../../shared/protocol/refusal.ts";
import { countOf } from "../../shared/protocol/words.ts";
import { runSweep } from "../lab/sweep.ts";
import { readSweepFlags, type SweepFlags } from "./sweep-flags.ts";
import { SweepProgress } from "./sweep-progress.ts";
import { listFailures, summariseSweep } from "./sweep-summary.ts";

export async function sweep(flags: SweepFlags): Promise<void> {
  const { experiment, folder, jobs } = await readSweepFlags(flags);
  const progress = new SweepProgress();
  const whatIsKept = (): string => {
    const { finished = 0, runs = 0 } = progress.latest ?? {};
    return finished === 0
      ? ""
      : ` ${finished} of ${countOf(runs, "run")} finished; the same command carries on from there.`;
  };
  // Each file is replaced in one step, so there is nothing to tidy or to wait for.
  for (const signal of ["SIGINT", "SIGTERM"] as const) {
    process.on(signal, () => {
      progress.stop();
      process.stderr.write(`Stopped.${whatIsKept()}\n`);
      process.exit(128 + constants.signals[signal]);
    });
  }

  const { results, placement } = await runSweep(experiment, folder, {
    jobs,
    onProgress: (news) => progress.playing(news),
    onMeasured: (measured, runs) => progress.measuring(measured, runs),
  })
    .catch((error: unknown) => {
      throw error instanceof Refusal ? new Refusal(error.message + whatIsKept()) : error;
    })
    .finally(() => progress.stop());

  process.stdout.write(summariseSweep(results, folder, placement));
  const failures = listFailures(results);
  if (failures === "") return;
  process.stderr.write(failures);
  process.exitCode = 1;
}
