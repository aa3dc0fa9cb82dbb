/** Runs cut down to as many points as a plot can show, so that a report's size does not grow with their days or number. */
import { maxIndex, minIndex, range } from "d3-array";
import { SPECIES_KEYS, type SpeciesKey } from "../../../shared/content/species.ts";
import type { Census } from "../../../shared/protocol/census.ts";
import { countsOf, POPULATION_KEYS, type PopulationKey } from "../stats/populations.ts";
import { quantile } from "../stats/quantiles.ts";
import { byKey } from "./measure.ts";

/** Vision is what hearing leaves of one budget, so it would show nothing new. */
export const TRAIT_KEYS = ["speed", "size", "hearing"] as const;
export type TraitKey = (typeof TRAIT_KEYS)[number];

export type Point = readonly [x: number, y: number];

/** The median of some runs on one day, and the range of the middle 80% of them. */
export interface BandPoint {
  day: number;
  low: number;
  middle: number;
  high: number;
}

/** Null on a day for which no run has a value. */
export type Band = (BandPoint | null)[];

export interface Bands {
  counts: Record<PopulationKey, Band>;
  traits: Record<SpeciesKey, Record<TraitKey, Band>>;
}

/** At most `points` of them, evenly spread, with the first and the last. */
export function spread<Item>(items: readonly Item[], points: number): Item[] {
  if (items.length <= points) return [...items];
  return range(points).map((point) => items[Math.round((point * (items.length - 1)) / (points - 1))]);
}

/** The lowest and highest day of each stretch, so that no peak is lost however long the run. */
export function outline(series: readonly number[], stretches: number): Point[] {
  const length = Math.ceil(series.length / stretches);
  const days = range(0, series.length, length).flatMap((start) => {
    const stretch = series.slice(start, start + length);
    return [start + minIndex(stretch), start + maxIndex(stretch)].sort((a, b) => a - b);
  });
  return [...new Set([0, ...days, series.length - 1])].map((day) => [day, series[day]]);
}

/** `samples` has, for each run, its censuses of the same days. */
export function bandsOf(samples: readonly (readonly Census[])[]): Bands {
  const byDay = (samples[0] ?? []).map((_, index) => samples.map((run) => run[index]));
  const band = (valuesOf: (day: Census[]) => (number | null)[]): Band =>
    byDay.map((censuses) => {
      const values = valuesOf(censuses);
      const [low, middle, high] = [0.1, 0.5, 0.9].map((fraction) => quantile(values, fraction));
      return low === null || middle === null || high === null ? null : { day: censuses[0].day, low, middle, high };
    });
  return {
    counts: byKey(POPULATION_KEYS, (key) => band((day) => countsOf(day, key))),
    traits: byKey(SPECIES_KEYS, (key) =>
      byKey(TRAIT_KEYS, (trait) => band((day) => day.map(({ species }) => species[key][trait]))),
    ),
  };
}
