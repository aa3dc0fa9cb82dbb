/**
 * Floats that were made from whole numbers, such as 16-bit greys turned into metres, lie on even steps but for their
 * rounding. Putting them back on those steps gives the very heights that the whole numbers would.
 */
import { HEIGHT_STEPS } from "../../shared/protocol/maps/heightmap.ts";

/** Two units in the last place of a 32-bit float. */
const ROUNDING = 2 ** -22;

/** The steps from the lowest value to the highest; or null if the values are not on even steps. */
export function countSteps(
  pixels: number,
  at: (pixel: number) => number,
  lowest: number,
  highest: number,
): number | null {
  const distinct = new Set<number>();
  for (let pixel = 0; pixel < pixels; pixel++) {
    const value = at(pixel);
    if (value >= lowest && distinct.add(value).size > HEIGHT_STEPS + 1) return null;
  }
  const levels = Float64Array.from(distinct).toSorted();
  const range = highest - lowest;
  const tolerance = ROUNDING * Math.max(Math.abs(lowest), Math.abs(highest));
  const fits = (steps: number): boolean =>
    steps >= 1 &&
    levels.every((level) => {
      const step = ((level - lowest) / range) * steps;
      return (Math.abs(step - Math.round(step)) * range) / steps <= tolerance;
    });
  // An image editor's floats are 65,535ths, even where no two of them are neighbours.
  return [stepsByGaps(levels), Math.round(range * HEIGHT_STEPS)].find(fits) ?? null;
}

/** Takes the narrowest gap for one step, and sharpens that with each wider gap in turn. */
function stepsByGaps(levels: Float64Array): number {
  const gaps = levels
    .subarray(1)
    .map((level, below) => level - levels[below])
    .toSorted();
  let [span, steps] = [gaps[0], 1];
  for (const gap of gaps.subarray(1)) {
    steps += Math.round((gap * steps) / span);
    span += gap;
  }
  return steps;
}
