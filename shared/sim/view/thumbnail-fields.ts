/** The land, sampled at the same number of points whatever its size: one for each pixel of the thumbnail's ground. */
import { Cover } from "../../content/states.ts";
import { clamp } from "../core/maths.ts";
import type { Land } from "../land/land.ts";

/** Points along the longer side, from one edge of the map to the other. */
export const POINTS = 225;

export interface Fields {
  tilesPerPoint: number;
  /** The last points on the map. Past them, its edge repeats. */
  lastColumn: number;
  lastRow: number;
  rockLine: number;
  /** In tiles. */
  surface: Float32Array;
  depth: Float32Array;
  /** The share of water at a point, close to it, and in its wider surroundings. */
  wet: Float32Array;
  nearWater: Float32Array;
  damp: Float32Array;
  /** Trees for each tile, round about. */
  woods: Float32Array;
}

const createField = (): Float32Array => new Float32Array(POINTS * POINTS);

export function sampleLand(land: Land): Fields {
  const { width, height } = land.topology;
  const tilesPerPoint = Math.max(width, height) / (POINTS - 1);
  const samples = { surface: createField(), depth: createField(), wet: createField(), woods: createField() };
  for (let row = 0; row < POINTS; row++) sampleRow(land, samples, row, tilesPerPoint);
  const reach = (tiles: number): number => clamp(Math.round(tiles / tilesPerPoint), 1, 16);
  const nearWater = blur(samples.wet, reach(2));
  return {
    ...samples,
    tilesPerPoint,
    lastColumn: Math.round(width / tilesPerPoint),
    lastRow: Math.round(height / tilesPerPoint),
    rockLine: land.rockLine,
    // Where a point stands for many tiles, ridges would come out as needles.
    surface: tilesPerPoint > 3 ? blur(samples.surface, 1) : samples.surface,
    nearWater,
    damp: blur(nearWater, reach(10)),
    woods: blur(samples.woods, reach(4)),
  };
}

/** Each point is a blend of the four tiles around it. */
function sampleRow(
  { topology: { width, height }, elevation, water, stream, cover }: Land,
  { surface, depth, wet, woods }: Pick<Fields, "surface" | "depth" | "wet" | "woods">,
  row: number,
  tilesPerPoint: number,
): void {
  const y = clamp(row * tilesPerPoint - 0.5, 0, height - 1.001);
  const down = y - (y | 0);
  for (let column = 0, point = row * POINTS; column < POINTS; column++, point++) {
    const x = clamp(column * tilesPerPoint - 0.5, 0, width - 1.001);
    const across = x - (x | 0);
    for (let corner = 0; corner < 4; corner++) {
      const tile = ((y | 0) + (corner >> 1)) * width + (x | 0) + (corner & 1);
      const weight = (corner & 1 ? across : 1 - across) * (corner & 2 ? down : 1 - down);
      surface[point] += weight * (elevation[tile] + water[tile]);
      if (water[tile] + stream[tile] > 0) {
        depth[point] += weight * (water[tile] + stream[tile]);
        wet[point] += weight;
      } else if (cover[tile] !== Cover.none && cover[tile] !== Cover.boulder) woods[point] += weight;
    }
  }
}

function blur(field: Float32Array, reach: number): Float32Array {
  const [turned, blurred] = [createField(), createField()];
  for (let row = 0; row < POINTS; row++) blurRow(field, turned, row, reach);
  for (let row = 0; row < POINTS; row++) blurRow(turned, blurred, row, reach);
  return blurred;
}

/** A running mean along a row, written out as a column. Off the map, the edge repeats. */
function blurRow(field: Float32Array, turned: Float32Array, row: number, reach: number): void {
  const first = row * POINTS;
  const last = first + POINTS - 1;
  let sum = field[first] * reach;
  for (let at = first; at <= first + reach; at++) sum += field[at];
  for (let at = first, out = row; at <= last; at++, out += POINTS) {
    turned[out] = sum / (2 * reach + 1);
    sum += field[Math.min(last, at + reach + 1)] - field[Math.max(first, at - reach)];
  }
}
