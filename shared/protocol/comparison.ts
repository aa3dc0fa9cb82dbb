/** Runs of a world with and without something, as bands, and what can be said of them. docs/what-if.md has the method. */
import { deviation, mean, range } from "d3-array";
import type { GeneKey } from "../content/genes.ts";
import { SPECIES_KEYS, type SpeciesKey } from "../content/species.ts";
import type { Census } from "./census.ts";
import type { TimedDeed } from "./deeds.ts";
import { TELLING_GENES } from "./trait-words.ts";

export const COMPARISON = { days: 20, runs: 4, mostDays: 200, mostRuns: 12 } as const;

/** A world between two legs. */
export interface Standpoint {
  save: Uint8Array;
  commons: object;
}

export interface Leg {
  start: Standpoint;
  /** In order. Those after `lastTick` are left undone. */
  deeds: TimedDeed[];
  /** Null keeps the luck that it has. */
  luck: number | null;
  lastTick: number;
}

export interface LegResult {
  /** At the start, before any deed, and after each whole day. */
  days: Census[];
  end: Standpoint;
}

export const SIDES = ["with", "without"] as const;
export type Side = (typeof SIDES)[number];

/** Each run is a census a day. */
export type Runs = Record<Side, Census[][]>;

/** A number, or with a gene an animal's trait. */
export interface Measure {
  subject: "plant" | SpeciesKey;
  gene?: GeneKey;
}

export interface Band {
  low: number;
  mean: number;
  high: number;
}

export interface Effect {
  measure: Measure;
  with: number;
  without: number;
}

/** With four runs a side, chance alone parts two such bands about once in 750 times. */
const BAND_DEVIATIONS = 2;
/** However alike the runs, a band is this wide on each side: as a share of its mean, and for numbers also in heads. */
const LEAST_SPREAD = { count: 0.025, trait: 0.005, heads: 1 };
/** A mean of fewer is the luck of individuals. */
const LEAST_FOR_TRAITS = 5;
/** An effect is judged over this last share of the days. */
const JUDGED_SHARE = 0.25;

export const MEASURES: readonly Measure[] = [
  ...SPECIES_KEYS.flatMap((subject): Measure[] => [
    { subject },
    ...TELLING_GENES.map(({ key }) => ({ subject, gene: key })),
  ]),
  { subject: "plant" },
];

export function valueIn(census: Census, { subject, gene }: Measure): number | null {
  if (subject === "plant") return census.plants;
  const species = census.species[subject];
  if (!gene) return species.count;
  return species.count >= LEAST_FOR_TRAITS ? species[gene] : null;
}

/** Null if any run lacks a value. */
function bandOf(values: (number | null | undefined)[], { gene }: Measure): Band | null {
  const known = values.filter((value) => typeof value === "number");
  const middle = mean(known);
  if (middle === undefined || known.length < values.length) return null;
  const least = gene ? LEAST_SPREAD.trait * middle : Math.max(LEAST_SPREAD.count * middle, LEAST_SPREAD.heads);
  const spread = Math.max(least, BAND_DEVIATIONS * (deviation(known) ?? 0));
  return { low: Math.max(0, middle - spread), mean: middle, high: middle + spread };
}

/** The days that every run has reached. */
export function daysOf(runs: readonly Census[][]): number {
  return runs.length === 0 ? 0 : Math.min(...runs.map(({ length }) => length - 1));
}

/** One for each day, from day 0. */
export function bandsOf(runs: readonly Census[][], measure: Measure): (Band | null)[] {
  return range(runs.length === 0 ? 0 : daysOf(runs) + 1).map((day) =>
    bandOf(
      runs.map((run) => valueIn(run[day], measure)),
      measure,
    ),
  );
}

/** The measures whose bands do not overlap. */
export function clearEffects(runs: Runs): Effect[] {
  const days = daysOf([...runs.with, ...runs.without]);
  const firstDay = days + 1 - Math.ceil(JUDGED_SHARE * days);
  return MEASURES.flatMap((measure) => {
    const ending = (run: Census[]): number | undefined =>
      mean(run.slice(firstDay, days + 1), (census) => valueIn(census, measure));
    const [one, other] = SIDES.map((side) => bandOf(runs[side].map(ending), measure));
    const isClear = one && other && (one.low > other.high || other.low > one.high);
    return isClear ? [{ measure, with: one.mean, without: other.mean }] : [];
  });
}
