/** The statistics of one run. */
import { extent } from "d3-array";
import { SPECIES_KEYS, type SpeciesKey } from "../../../shared/content/species.ts";
import { NATURAL_CAUSE_KEYS, type NaturalCauseKey } from "../../../shared/content/states.ts";
import type { Census } from "../../../shared/protocol/census.ts";
import { OVERVIEW_COLUMNS, overviewRow } from "../../../shared/sim/index.ts";
import type { FinishedRun } from "../runs/shelf.ts";
import { coexistence, lifetime, type Lifetime } from "../stats/coexistence.ts";
import {
  CORRELATED_PAIRS,
  correlation,
  countsOf,
  FOOD_LINKS,
  POPULATION_KEYS,
  type PopulationKey,
} from "../stats/populations.ts";
import { findCycles, fitRun, type Cycles, type RunFit } from "../stats/predation.ts";
import { median } from "../stats/quantiles.ts";

export interface Level {
  lowest: number;
  median: number;
  highest: number;
  end: number;
}

export interface Measures {
  seed: number;
  hash: string;
  first: Census;
  last: Census;
  coexistence: Lifetime | null;
  /** Over every day of the run, those after an extinction included. */
  levels: Record<PopulationKey, Level>;
  lifetimes: Record<SpeciesKey, Lifetime | null>;
  deaths: Record<SpeciesKey, Record<NaturalCauseKey, number>>;
  /** In the order of CORRELATED_PAIRS. */
  correlations: (number | null)[];
  /** In the order of FOOD_LINKS. */
  links: { cycles: Cycles; fit: RunFit | null }[];
}

export function measureRun({ spec, hash, census, marks }: FinishedRun): Measures {
  const wholeRun = overviewRow(marks[0], marks[spec.days]);
  const died = (species: SpeciesKey, cause: NaturalCauseKey): number =>
    Number(wholeRun[OVERVIEW_COLUMNS.indexOf(`${species}_died_${cause}`)]);
  return {
    seed: spec.seed,
    hash,
    first: census[0],
    last: census[spec.days],
    coexistence: coexistence(census),
    levels: byKey(POPULATION_KEYS, (key) => levelOf(countsOf(census, key))),
    lifetimes: byKey(SPECIES_KEYS, (key) => lifetime(census, [key])),
    deaths: byKey(SPECIES_KEYS, (key) => byKey(NATURAL_CAUSE_KEYS, (cause) => died(key, cause))),
    correlations: CORRELATED_PAIRS.map(([a, b]) => correlation(census, a, b)),
    links: FOOD_LINKS.map((link) => {
      const cycles = findCycles(census, link);
      return { cycles, fit: fitRun(census, link, cycles) };
    }),
  };
}

export function byKey<Key extends string, Value>(
  keys: readonly Key[],
  valueOf: (key: Key) => Value,
): Record<Key, Value> {
  return Object.fromEntries(keys.map((key) => [key, valueOf(key)])) as Record<Key, Value>;
}

function levelOf(counts: number[]): Level {
  const [lowest = 0, highest = 0] = extent(counts);
  return { lowest, median: median(counts) ?? 0, highest, end: counts[counts.length - 1] };
}
