/** What an experiment found. Runs are read one at a time, and only their statistics and some of their days are held. */
import { setImmediate as breathe } from "node:timers/promises";
import { SPECIES, type Species } from "../../../shared/content/species.ts";
import type { Census } from "../../../shared/protocol/census.ts";
import type { Combination, Experiment } from "../experiment.ts";
import type { FinishedRun, Shelf } from "../runs/shelf.ts";
import type { RunSpec } from "../runs/spec.ts";
import { greensOf, type PopulationKey } from "../stats/populations.ts";
import { bandsOf, spread, type Bands } from "./curves.ts";
import { exampleOf, middleRun, type Example } from "./example.ts";
import { measureRun, type Measures } from "./measure.ts";

/** Points along a curve: the combinations share a budget, and so do the runs of each. */
const POINTS = { most: 300, fewest: 40, allCombinations: 3000, allSeeds: 500_000 };

export interface Group extends Omit<Combination, "specs"> {
  runs: (Measures & { number: number })[];
  failures: { number: number; seed: number; reason: string }[];
  bands: Bands;
  /** Missing if every run failed. */
  example?: Example;
}

export interface Results {
  experiment: Experiment;
  groups: Group[];
  /** Those that some run began with. */
  species: Species[];
  /** What grew there, and then those species. */
  populations: PopulationKey[];
}

export async function gatherResults(
  experiment: Experiment,
  combinations: readonly Combination[],
  { shelf, failures }: { shelf: Shelf; failures: ReadonlyMap<RunSpec, string> },
  onRun: (run: FinishedRun, number: number, values: Combination["values"]) => void,
): Promise<Results> {
  const share = Math.min(POINTS.allCombinations / combinations.length, POINTS.allSeeds / experiment.seeds.length);
  const points = Math.floor(Math.max(POINTS.fewest, Math.min(POINTS.most, share)));
  const groups: Group[] = [];
  let number = 0;
  for (const { label, values, specs } of combinations) {
    const found: Pick<Group, "runs" | "failures"> = { runs: [], failures: [] };
    const samples: Census[][] = [];
    for (const spec of specs) {
      number++;
      const reason = failures.get(spec);
      if (reason !== undefined) {
        found.failures.push({ number, seed: spec.seed, reason });
        continue;
      }
      const run = shelf.get(spec);
      found.runs.push({ ...measureRun(run), number });
      samples.push(spread(run.census, points));
      onRun(run, number, values);
      // Lets Ctrl+C be heard.
      await breathe();
    }
    const middle = middleRun(found.runs);
    const example = middle && exampleOf(middle, shelf.get({ ...specs[0], seed: middle.seed }).census, points);
    groups.push({ label, values, ...found, bands: bandsOf(samples), example });
  }
  const species = SPECIES.filter(({ key }) => groups.some(({ runs }) => runs.some((run) => run.lifetimes[key])));
  const firsts = groups.flatMap(({ runs }) => runs.map(({ first }) => first));
  const populations: PopulationKey[] = [...greensOf(firsts), ...species.map(({ key }) => key)];
  return { experiment, groups, species, populations };
}
