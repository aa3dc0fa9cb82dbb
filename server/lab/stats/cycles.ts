/** Whether a daily series rises and falls in a rhythm, judged by its autocorrelation. */
import { greatest, range, sum } from "d3-array";
import { fitLine } from "./line.ts";
import { dot, isConstant } from "./pearson.ts";

/** A rhythm has to be seen this many times. */
const MIN_TURNS = 3;
const MAX_PERIOD_DAYS = 2000;
const MIN_STRENGTH = 0.2;
const STANDARD_ERRORS = 2;
/** Less than this, in squared animals, is rounding. */
const MIN_VARIATION = 1e-6;

export interface Rhythm {
  /** The lag of the autocorrelation's highest peak after it has been negative. */
  periodDays: number;
  /** The autocorrelation there: near 1 for a perfect rhythm that is seen many times. */
  strength: number;
  /** The peak is higher than a series that only wanders would be likely to give. */
  isPeriodic: boolean;
}

/** Null if the autocorrelation has no such peak. */
export function findRhythm(series: readonly number[]): Rhythm | null {
  const wave = detrended(series);
  if (!wave) return null;
  const maxLag = Math.min(MAX_PERIOD_DAYS, Math.floor(series.length / MIN_TURNS));
  const variation = dot(wave, wave);
  const byLag = range(maxLag + 2).map((lag) => laggedProduct(wave, wave, lag) / variation);

  const fallsAt = byLag.findIndex((value) => value < 0);
  if (fallsAt < 0) return null;
  // The highest, not the first: generations of young put a quick ripple on top of the slow cycle.
  const isPeak = (lag: number): boolean => byLag[lag] > Math.max(0, byLag[lag - 1]) && byLag[lag] >= byLag[lag + 1];
  const periodDays = greatest(range(fallsAt, maxLag + 1).filter(isPeak), (lag) => byLag[lag]);
  if (periodDays === undefined) return null;

  // Bartlett's formula, for a series whose memory ends where its autocorrelation first reaches zero.
  const standardError = Math.sqrt((1 + 2 * sum(byLag.slice(1, fallsAt), (value) => value * value)) / series.length);
  const strength = byLag[periodDays];
  return { periodDays, strength, isPeriodic: strength >= Math.max(MIN_STRENGTH, STANDARD_ERRORS * standardError) };
}

export interface Lag {
  /** Negative if the follower in fact leads. */
  days: number;
  correlation: number;
}

/** The delay at which the two are most alike, within one period that begins a quarter of a period early. */
export function findLag(leader: readonly number[], follower: readonly number[], periodDays: number): Lag | null {
  const [first, second] = [detrended(leader), detrended(follower)];
  if (!first || !second) return null;
  const scale = Math.sqrt(dot(first, first) * dot(second, second));
  const earliest = 0 - Math.floor(periodDays / 4);
  const lags = range(earliest, earliest + periodDays).map((days) => ({
    days,
    correlation: laggedProduct(first, second, days) / scale,
  }));
  return greatest(lags, ({ correlation }) => correlation) ?? null;
}

/** What is left after the straight trend, or null if nothing is. */
function detrended(series: readonly number[]): number[] | null {
  if (isConstant(series)) return null;
  const { slope, intercept } = fitLine(range(series.length), series);
  const wave = series.map((value, day) => value - intercept - slope * day);
  return dot(wave, wave) < MIN_VARIATION ? null : wave;
}

function laggedProduct(first: readonly number[], second: readonly number[], lag: number): number {
  let total = 0;
  const end = first.length - Math.max(0, lag);
  for (let day = Math.max(0, -lag); day < end; day++) total += first[day] * second[day + lag];
  return total;
}
