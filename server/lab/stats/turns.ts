/** How many times a predator and its prey go round the phase plane. Unlike a period, this counts uneven cycles too. */
import { deviation, mean, range, sum } from "d3-array";
import { isConstant } from "./pearson.ts";

/** Days to each side. The short mean irons out the ripple of generations, and the long one is the drifting centre. */
const RIPPLE_DAYS = 7;
const CENTRE_DAYS = 50;
const LEAST_SWING = 1e-6;

/**
 * Forward is prey up, predators up, prey down, predators down. Turns backward are taken off, so two counts that only
 * wander give about 0. Null if the series are shorter than the long mean, or one does not swing.
 */
export function countTurns(prey: readonly number[], predators: readonly number[]): number | null {
  if (prey.length <= 2 * CENTRE_DAYS) return null;
  const [x, y] = [swingsOf(prey), swingsOf(predators)];
  if (!x || !y) return null;
  const angleOn = (day: number): number =>
    Math.atan2(x[day - 1] * y[day] - y[day - 1] * x[day], x[day - 1] * x[day] + y[day - 1] * y[day]);
  return sum(range(1, x.length), angleOn) / (2 * Math.PI);
}

/** In standard deviations from the centre. */
function swingsOf(series: readonly number[]): number[] | null {
  if (isConstant(series)) return null;
  const around = (day: number, days: number): number =>
    mean(series.slice(Math.max(0, day - days), day + days + 1)) ?? 0;
  const swings = series.map((_, day) => around(day, RIPPLE_DAYS) - around(day, CENTRE_DAYS));
  const spread = deviation(swings) ?? 0;
  return spread < LEAST_SWING ? null : swings.map((swing) => swing / spread);
}
