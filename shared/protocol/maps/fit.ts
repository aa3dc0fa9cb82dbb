/** Fitting a heightmap to a world, one height to a tile. It uses only + − × ÷, so it is the same on every machine. */
import { MIN_SHORT_SIDE_TILES } from "../../content/limits.ts";
import type { Rules } from "../../content/rules.ts";
import type { WorldSize } from "../chunks.ts";
import { Refusal } from "../refusal.ts";
import { HEIGHT_STEPS, rangeOf, type Heightmap } from "./heightmap.ts";
import { asEquirectangular } from "./planet-layout.ts";

/** Of the file's height range. */
const LEAST_RANGE = 0.02;

/** For a planet, a map this much taller than it is wide is taken as n x 2n, and any other is stretched to 2n x n. */
const PAPER_LAYOUT_RATIO = 1.5;

interface Blend {
  first: number;
  weights: number[];
}

/** The map keeps its proportions, and its longer side gets `side` tiles. */
export function fittedSize({ width, height }: WorldSize, side: number): WorldSize {
  const tiles = (pixels: number): number =>
    Math.max(MIN_SHORT_SIDE_TILES, Math.round((pixels * side) / Math.max(width, height)));
  return { width: tiles(width), height: tiles(height) };
}

/** Fitting it again changes nothing, which is why a world's exported terrain comes back as the same land. */
export function fitMap(map: Heightmap, side: number, shape: Rules["world.shape"] = "bounded"): Heightmap {
  if (shape === "bounded") return fitToSize(map, fittedSize(map, side), side);
  const { width, height } = planetSize(side);
  const isPaperLayout = map.height > PAPER_LAYOUT_RATIO * map.width;
  const fitted = fitToSize(map, isPaperLayout ? { width: height, height: width } : { width, height }, side);
  return { width, height, heights: asEquirectangular(fitted, fitted.heights)?.values ?? fitted.heights };
}

export function planetSize(side: number): WorldSize {
  if (side % 2 === 0) return { width: side, height: side / 2 };
  throw new Refusal(`A planet is twice as wide as it is tall, so world.side must be even. Try ${side + 1}.`);
}

function fitToSize(map: Heightmap, size: WorldSize, side: number): Heightmap {
  const blended = resample(map, size);
  const { lowest, highest } = rangeOf(blended);
  if (highest - lowest < LEAST_RANGE * HEIGHT_STEPS) {
    throw new Refusal(
      `At ${side} tiles a side this map is flat: its heights are all in specks smaller than a tile. Raise world.side, or clear the file of stray pixels.`,
    );
  }
  const heights = new Float32Array(blended.length).map((_, tile) => Math.round(blended[tile]) / HEIGHT_STEPS);
  // Blending wears down the extremes. Putting them back keeps the file's range, so a level means the same at any size.
  heights[blended.indexOf(lowest)] = 0;
  heights[blended.indexOf(highest)] = 1;
  return { ...size, heights };
}

/** In steps of 16 bits. Rounding to them first hides the last digits in which two encodings of a map may differ. */
function resample(map: Heightmap, { width, height }: WorldSize): Float64Array {
  const across = blendsFor(map.width, width);
  const blended = new Float64Array(width * height);
  const line = new Float64Array(map.width);
  blendsFor(map.height, height).forEach((down, row) => {
    line.fill(0);
    down.weights.forEach((weight, step) => {
      const start = (down.first + step) * map.width;
      for (let x = 0; x < line.length; x++) line[x] += weight * Math.round(map.heights[start + x] * HEIGHT_STEPS);
    });
    across.forEach(({ first, weights }, column) => {
      let sum = 0;
      for (let step = 0; step < weights.length; step++) sum += weights[step] * line[first + step];
      blended[row * width + column] = sum;
    });
  });
  return blended;
}

/** A tent over the pixels near each tile: it averages a large map down, and slopes between the pixels of a small one. */
function blendsFor(pixels: number, tiles: number): Blend[] {
  const reach = Math.max(1, pixels / tiles);
  return Array.from({ length: tiles }, (_, tile): Blend => {
    const centre = ((tile + 0.5) * pixels) / tiles - 0.5;
    const first = Math.max(0, Math.floor(centre - reach) + 1);
    const last = Math.min(pixels - 1, Math.ceil(centre + reach) - 1);
    const pulls = Array.from({ length: last - first + 1 }, (__, step) => reach - Math.abs(first + step - centre));
    const total = pulls.reduce((sum, pull) => sum + pull);
    return { first, weights: pulls.map((pull) => pull / total) };
  });
}
