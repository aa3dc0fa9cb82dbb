/** The laboratory for scripts: give it runs and a folder, and get their days. */
import { finishRuns, type FinishOptions } from "./runs/finish.ts";
import { Shelf, type FinishedRun } from "./runs/shelf.ts";
import { checkSpec, type RunSpec } from "./runs/spec.ts";

export type { FinishedRun, RunSpec };

/**
 * Plays those that the folder does not hold yet, and returns all of them, in order and in memory. If any fails, it
 * throws once the others are finished and kept.
 */
export async function playRuns(
  specs: readonly RunSpec[],
  folder: string,
  options?: FinishOptions,
): Promise<FinishedRun[]> {
  specs.forEach(checkSpec);
  const shelf = new Shelf(folder);
  try {
    const failures = await finishRuns(specs, shelf, options);
    const reasons = [...failures].map(([{ preset, seed }, reason]) => `${preset.name}, seed ${seed}: ${reason}`);
    if (reasons.length > 0) throw new Error(`Some runs failed.\n${reasons.join("\n")}`);
    return specs.map((spec) => shelf.get(spec));
  } finally {
    shelf.close();
  }
}
