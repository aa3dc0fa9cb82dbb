/** Figures that more than one of the tables needs, and how they are written. */
import { deviation } from "d3-array";
import type { SpeciesKey } from "../../../shared/content/species.ts";
import { formatCount } from "../../../shared/protocol/words.ts";
import type { FinishedRun } from "../play-runs.ts";
import { coexistence } from "../stats/coexistence.ts";
import { correlation, countsOf, daysTogether } from "../stats/populations.ts";
import { findCycles, type Cycles } from "../stats/predation.ts";
import { mean, median, quantile, type Values } from "../stats/quantiles.ts";

export type Table = string[][];

/** The founders' first boom is over by then. */
const SETTLED_DAY = 10;

/** In the order in which the thesis reports their correlations. */
const THESIS_PAIRS = [
  ["wolf", "rabbit"],
  ["plant", "rabbit"],
  ["plant", "wolf"],
] as const;

export function daysOf({ census }: FinishedRun): number {
  return coexistence(census)?.days ?? 0;
}

export function cyclesOf({ census }: FinishedRun): Cycles {
  return findCycles(census, { predator: "wolf", prey: "rabbit" });
}

/** The 5th and 95th percentiles of the daily counts, over the days on which both species lived. */
export function usualRange(runs: readonly FinishedRun[], species: SpeciesKey): [number, number] {
  const counts = runs.flatMap(({ census }) =>
    countsOf(daysTogether(census, ["rabbit", "wolf"]).slice(SETTLED_DAY), species),
  );
  return [quantile(counts, 0.05) ?? 0, quantile(counts, 0.95) ?? 0];
}

export function medianCorrelations(runs: readonly FinishedRun[]): (number | null)[] {
  return THESIS_PAIRS.map(([a, b]) => median(runs.map(({ census }) => correlation(census, a, b))));
}

export interface Estimate {
  mean: number;
  standardError: number;
  /** How many of the values were defined. */
  count: number;
}

export function estimate(values: Values): Estimate {
  const count = values.filter((value) => value !== null).length;
  return { mean: mean(values) ?? NaN, standardError: (deviation(values) ?? NaN) / Math.sqrt(count), count };
}

export function decimal(value: number | null): string {
  return value === null || Number.isNaN(value) ? "none" : value.toFixed(2).replace("-", "−");
}

export function withError({ mean: middle, standardError }: Omit<Estimate, "count">): string {
  return Number.isNaN(standardError) ? decimal(middle) : `${decimal(middle)} ± ${decimal(standardError)}`;
}

export function span(values: readonly number[]): string {
  const [low, high] = [Math.min(...values), Math.max(...values)].map(formatCount);
  return low === high ? low : `${low} to ${high}`;
}
