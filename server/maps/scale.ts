/** From a file's values to heights between 0 and 1, with its gaps filled. */
import type { Heightmap, MapFacts } from "../../shared/protocol/maps/heightmap.ts";
import { Refusal } from "../../shared/protocol/refusal.ts";
import { fillGaps } from "./gaps.ts";
import type { PixelValues } from "./pixel-values.ts";
import type { Raster } from "./raster.ts";
import { countSteps } from "./steps.ts";

/** The usual marks for no data. Where a file does not declare one, it counts if it lies far below all else. */
const USUAL_MARKS = [-9999, -32_767, -32_768, -99_999, -999_999];

export function scaleHeights(
  { width, height, samples }: Raster,
  values: PixelValues,
): Heightmap & Pick<MapFacts, "lowest" | "highest" | "missing"> {
  const pixels = width * height;
  const { lowest, highest } = findRange(pixels, values);
  if (lowest === Infinity)
    throw new Refusal("The map has no heights: every pixel is marked as no data. Choose another area.");
  if (lowest === highest) {
    throw new Refusal(
      `The map is flat: every height in it is ${values.toUnits(lowest)}. Use a file in which high ground is lighter than low ground.`,
    );
  }
  const isFloat = samples instanceof Float32Array || samples instanceof Float64Array;
  const steps = isFloat ? countSteps(pixels, values.at, lowest, highest) : null;
  const map = { width, height, heights: new Float32Array(pixels) };
  let missing = 0;
  for (let pixel = 0; pixel < pixels; pixel++) {
    const fraction = (values.at(pixel) - lowest) / (highest - lowest);
    const isKnown = fraction >= 0;
    if (!isKnown) missing++;
    map.heights[pixel] = !isKnown ? NaN : steps ? Math.round(fraction * steps) / steps : fraction;
  }
  if (missing > 0) fillGaps(map);
  return { ...map, lowest: values.toUnits(lowest), highest: values.toUnits(highest), missing };
}

function findRange(pixels: number, { at }: PixelValues): { lowest: number; highest: number } {
  let [lowest, second, highest] = [Infinity, Infinity, -Infinity];
  for (let pixel = 0; pixel < pixels; pixel++) {
    const value = at(pixel);
    if (value < lowest) {
      second = lowest;
      lowest = value;
    } else if (value > lowest && value < second) second = value;
    if (value > highest) highest = value;
  }
  const isMark = USUAL_MARKS.includes(lowest) && second < highest && second - lowest > (highest - second) / 2;
  return { lowest: isMark ? second : lowest, highest };
}
