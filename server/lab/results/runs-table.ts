/** runs.csv: one row for each run, with its statistics. A cell is empty where a statistic is undefined. */
import { sort } from "d3-array";
import { SPECIES_KEYS, type SpeciesKey } from "../../../shared/content/species.ts";
import { NATURAL_CAUSE_KEYS } from "../../../shared/content/states.ts";
import type { Cell } from "../../../shared/sim/index.ts";
import { csvFile } from "../../csv.ts";
import { CORRELATED_PAIRS, FOOD_LINKS, type FoodLink, type PopulationKey } from "../stats/populations.ts";
import { TRAIT_KEYS } from "./curves.ts";
import type { Measures } from "./measure.ts";
import type { Results } from "./results.ts";

type Value = number | boolean | null | undefined;
type Column = readonly [name: string, valueOf: (run: Measures) => Value];

const DIGITS = 7;

const COLUMNS: readonly Column[] = [
  ["coexistence_days", (run) => run.coexistence?.days],
  ["coexistence_censored", (run) => run.coexistence?.isCensored],
  ...CORRELATED_PAIRS.map(([a, b], pair): Column => [`pearson_${a}_${b}`, (run) => run.correlations[pair]]),
  ...prefixed("edible_plants", levelColumns("plant")),
  ...prefixed("grass_percent", levelColumns("grass")).map(([name, valueOf]): Column => [
    name,
    (run) => (run.first.grass === null ? null : valueOf(run)),
  ]),
  ...SPECIES_KEYS.flatMap((key) => prefixed(key, speciesColumns(key))),
  ...FOOD_LINKS.flatMap((link, index) => prefixed(`${link.predator}_${link.prey}`, linkColumns(link, index))),
];

export function runsTable({ experiment: { preset, days, varied }, groups }: Results): string {
  const rows = groups.flatMap(({ values, runs, failures }) => {
    const start = ({ number, seed }: { number: number; seed: number }): Cell[] => [
      number,
      seed,
      ...values,
      preset.name,
      days,
    ];
    return [
      ...runs.map((run) => [...start(run), ...COLUMNS.map(([, valueOf]) => cellOf(valueOf(run))), run.hash, null]),
      ...failures.map((run) => [...start(run), ...COLUMNS.map(() => null), null, run.reason]),
    ];
  });
  const names = ["run", "seed", ...varied.map(({ key }) => key), "preset", "days", ...COLUMNS.map(([name]) => name)];
  return csvFile(
    [...names, "hash", "failure"],
    sort(rows, ([number]) => number),
  );
}

function levelColumns(key: PopulationKey): Column[] {
  return (["lowest", "median", "highest", "end"] as const).map((level) => [level, (run) => run.levels[key][level]]);
}

function speciesColumns(key: SpeciesKey): Column[] {
  return [
    ...levelColumns(key),
    ["survival_days", (run) => run.lifetimes[key]?.days],
    ["survival_censored", (run) => run.lifetimes[key]?.isCensored],
    ...TRAIT_KEYS.flatMap((trait): Column[] => [
      [`${trait}_start`, (run) => run.first.species[key][trait]],
      [`${trait}_end`, (run) => run.last.species[key][trait]],
    ]),
    ...NATURAL_CAUSE_KEYS.map((cause): Column => [`died_${cause}`, (run) => run.deaths[key][cause]]),
  ];
}

function linkColumns({ prey, predator }: FoodLink, index: number): Column[] {
  const columns: [string, (link: Measures["links"][number]) => Value][] = [
    ["turns", ({ cycles }) => cycles.turns],
    ["periodic", ({ cycles }) => cycles.isPeriodic],
    ["prey_period_days", ({ cycles }) => cycles.prey?.periodDays],
    ["prey_strength", ({ cycles }) => cycles.prey?.strength],
    ["predator_period_days", ({ cycles }) => cycles.predator?.periodDays],
    ["predator_strength", ({ cycles }) => cycles.predator?.strength],
    ["lag_days", ({ cycles }) => cycles.lag?.days],
    ["lag_correlation", ({ cycles }) => cycles.lag?.correlation],
    ["lv_alpha", ({ fit }) => fit?.alpha],
    ["lv_beta", ({ fit }) => fit?.beta],
    ["lv_gamma", ({ fit }) => fit?.gamma],
    ["lv_delta", ({ fit }) => fit?.delta],
    ["lv_start_prey", ({ fit }) => fit?.startPrey],
    ["lv_start_predators", ({ fit }) => fit?.startPredators],
    ["lv_period_days", ({ fit }) => fit?.periodDays],
    ["lv_first_day", ({ fit }) => fit?.firstDay],
    ["lv_last_day", ({ fit }) => fit?.lastDay],
    ["lv_prey_r2", ({ fit }) => fit?.preyR2],
    ["lv_predator_r2", ({ fit }) => fit?.predatorR2],
    ["lv_all_days_r2", ({ fit }) => fit?.allDaysR2],
  ];
  return columns.map(([name, valueOf]) => [
    name,
    ({ lifetimes, links }) => (lifetimes[prey] && lifetimes[predator] ? valueOf(links[index]) : null),
  ]);
}

function prefixed(prefix: string, columns: Column[]): Column[] {
  return columns.map(([name, valueOf]) => [`${prefix}_${name}`, valueOf]);
}

/** Yes and no are 1 and 0, which a spreadsheet can add up in any language. */
function cellOf(value: Value): Cell {
  if (value === null || value === undefined) return null;
  return typeof value === "boolean" || Number.isInteger(value) ? Number(value) : Number(value.toPrecision(DIGITS));
}
