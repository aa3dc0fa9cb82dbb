/**
 * The daily overview. A row is the world as a day began, and who came and went from then until the next row. So a
 * species' count, plus its arrivals, less its deaths, is its count in the next row.
 */
import { GENES } from "../../content/genes.ts";
import { SPECIES_KEYS } from "../../content/species.ts";
import { DEATH_CAUSE_KEYS } from "../../content/states.ts";
import { TICKS_PER_DAY } from "../../content/time.ts";
import type { Census } from "../../protocol/census.ts";
import { tankSize } from "../animals/body.ts";
import type { Ledger } from "../animals/ledger.ts";
import { livingRows, takeCensus } from "../view/census.ts";
import type { World } from "../world.ts";
import { rounded, type Cell } from "./cells.ts";

/** The causes of death as the logs name them, in the order of LOSS_KEYS. */
export const LOGGED_CAUSES = [...DEATH_CAUSE_KEYS, "player"] as const;

const CONDITIONS = ["age_days", "food_level", "water_level", "energy"];
const FLOWS = ["born", "added", "immigrated", ...LOGGED_CAUSES.map((cause) => `died_${cause}`)];

export const SPECIES_FIELDS: readonly string[] = ["count", ...GENES.map(({ key }) => key), ...CONDITIONS, ...FLOWS];

export const OVERVIEW_COLUMNS: readonly string[] = [
  "day",
  "days_covered",
  "plants",
  "edible_plants",
  "plant_species",
  "grass",
  ...SPECIES_KEYS.flatMap((species) => SPECIES_FIELDS.map((field) => `${species}_${field}`)),
];

/** What a row needs of one moment besides its census. Both lists are by kind. */
export interface Reading {
  tick: number;
  /** The living animals' means of CONDITIONS. */
  conditions: (number | null)[][];
  /** The ledger's running totals of FLOWS. */
  totals: number[][];
}

export interface DayMark extends Reading {
  census: Census;
}

export function markDay(world: World): DayMark {
  return { census: takeCensus(world), ...takeReading(world) };
}

export function takeReading(world: World): Reading {
  const conditions = world.kinds.map((_, kind) => meanConditions(world, kind));
  return { tick: world.tick, conditions, totals: world.ledger.map(totalsOf) };
}

/** Species are only ever added at the end, and one that came after a reading had none alive. */
export function admitNewKinds({ conditions, totals }: Reading): void {
  while (conditions.length < SPECIES_KEYS.length) conditions.push(CONDITIONS.map(() => null));
  while (totals.length < SPECIES_KEYS.length) totals.push(FLOWS.map(() => 0));
}

/** The row from one mark to the next. The last row of a run is `overviewRow(last, last)`: its day has only begun. */
export function overviewRow(start: DayMark, end: Reading): Cell[] {
  return censusRow(start.census, rounded((end.tick - start.tick) / TICKS_PER_DAY), (kind) => [
    ...start.conditions[kind],
    ...end.totals[kind].map((total, flow) => total - start.totals[kind][flow]),
  ]);
}

/** For a day of which only the census is known. */
export function bareOverviewRow(census: Census): Cell[] {
  return censusRow(census, null, () => [...CONDITIONS, ...FLOWS].map(() => null));
}

function censusRow(census: Census, daysCovered: Cell, restOf: (kind: number) => Cell[]): Cell[] {
  const { day, plants, ediblePlants, plantSpecies, grass, species } = census;
  const animals = SPECIES_KEYS.flatMap((key, kind) => [
    species[key].count,
    ...GENES.map((gene) => species[key][gene.key]),
    ...restOf(kind),
  ]);
  return [day, daysCovered, plants, ediblePlants, plantSpecies, grass, ...animals];
}

function totalsOf({ born, added, immigrated, died, removed }: Ledger): number[] {
  return [born, added, immigrated, ...DEATH_CAUSE_KEYS.map((cause) => died[cause]), removed];
}

function meanConditions(world: World, kind: number): (number | null)[] {
  const { ageDays, food, water, size } = world.animals;
  const living = livingRows(world, kind);
  const mean = (valueOf: (animal: number) => number): number | null =>
    living.length === 0 ? null : rounded(living.reduce((sum, animal) => sum + valueOf(animal), 0) / living.length);
  const age = mean((animal) => ageDays[animal]);
  if (world.kinds[kind].hasReflexes) return [age, null, null, mean((animal) => food[animal])];
  return [
    age,
    mean((animal) => food[animal] / tankSize(size[animal])),
    mean((animal) => water[animal] / tankSize(size[animal])),
    null,
  ];
}
