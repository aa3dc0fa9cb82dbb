/** A whole sweep: plays what the folder lacks, measures every run, and writes the tables and the report. */
import { Refusal } from "../../shared/protocol/refusal.ts";
import { RULES_VERSION } from "../../shared/sim/index.ts";
import { planExperiment, type Experiment } from "./experiment.ts";
import { checkFolder, Drafts, MANIFEST_KIND, OUTPUTS, type Placement } from "./outputs.ts";
import { renderReport } from "./report/report.ts";
import { dayRows, daysHeader } from "./results/days-table.ts";
import { gatherResults, type Results } from "./results/results.ts";
import { runsTable } from "./results/runs-table.ts";
import { ENGINE } from "./runs/engine.ts";
import { finishRuns, type FinishOptions } from "./runs/finish.ts";
import { Shelf } from "./runs/shelf.ts";
import { digestOf, rulesOf } from "./runs/spec.ts";

export interface SweepOptions extends FinishOptions {
  onMeasured?: (measured: number, runs: number) => void;
}

export async function runSweep(
  experiment: Experiment,
  folder: string,
  options: SweepOptions = {},
): Promise<{ results: Results; placement: Placement }> {
  const combinations = planExperiment(experiment);
  const specs = combinations.flatMap((combination) => combination.specs);
  checkFolder(folder);
  const shelf = new Shelf(folder);
  const drafts = new Drafts(folder, shelf.path);
  try {
    const failures = await finishRuns(specs, shelf, options);
    if (failures.size === specs.length) throw new Refusal(`Every run failed. ${failures.get(specs[0])}`);

    drafts.append(OUTPUTS.days, daysHeader(experiment));
    const results = await gatherResults(experiment, combinations, { shelf, failures }, (run, number, values) => {
      drafts.append(OUTPUTS.days, dayRows(run, number, values));
      options.onMeasured?.(number, specs.length);
    });
    drafts.append(OUTPUTS.runs, runsTable(results));
    drafts.append(OUTPUTS.report, renderReport(results));
    drafts.append(OUTPUTS.manifest, manifestOf(experiment));
    return { results, placement: await drafts.place() };
  } finally {
    drafts.discard();
    shelf.close();
  }
}

/** All that it takes to repeat the experiment, whatever has since become of its preset file. */
function manifestOf({ preset, seeds, days, fixed, varied, map }: Experiment): string {
  const manifest = {
    kind: MANIFEST_KIND,
    rulesVersion: RULES_VERSION,
    engine: ENGINE,
    preset: { ...preset, rules: rulesOf({ preset, rules: fixed }) },
    // On a map, a level that was set differs from one left at its default, so `set` tells them apart.
    heightmap: map && { file: map.file, digest: digestOf(map.heightmap), set: fixed },
    seeds,
    days,
    vary: Object.fromEntries(varied.map(({ key, values }) => [key, values])),
  };
  return `${JSON.stringify(manifest, null, 2)}\n`;
}
