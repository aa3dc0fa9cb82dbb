/** The land, sampled at the same number of points whatever its size: one for each pixel of the thumbnail's ground. */
import { Cover } from "../../content/states.ts";
import { clamp } from "../core/maths.ts";
import type { Land } from "../land/land.ts";

/** Points along each side, from one edge of the map to the other. */
export const POINTS = 225;

export interface Fields {
  tilesPerPoint: number;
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

export function sampleLand({ topology: { width }, elevation, water, cover }: Land): Fields {
  const tilesPerPoint = width / (POINTS - 1);
  const [surface, depth, wet, trees] = [createField(), createField(), createField(), createField()];
  for (let row = 0, point = 0; row < POINTS; row++) {
    const y = clamp(row * tilesPerPoint - 0.5, 0, width - 1.001);
    for (let column = 0; column < POINTS; column++, point++) {
      const x = clamp(column * tilesPerPoint - 0.5, 0, width - 1.001);
      for (let corner = 0; corner < 4; corner++) {
        const tile = ((y | 0) + (corner >> 1)) * width + (x | 0) + (corner & 1);
        const weight = (corner & 1 ? x % 1 : 1 - (x % 1)) * (corner & 2 ? y % 1 : 1 - (y % 1));
        surface[point] += weight * (elevation[tile] + water[tile]);
        depth[point] += weight * water[tile];
        if (water[tile] > 0) wet[point] += weight;
        if (cover[tile] === Cover.broadleaf || cover[tile] === Cover.conifer) trees[point] += weight;
      }
    }
  }
  const reach = (tiles: number): number => clamp(Math.round(tiles / tilesPerPoint), 1, 16);
  const nearWater = blur(wet, reach(2));
  const woods = blur(blur(trees, reach(3)), reach(2));
  return { tilesPerPoint, surface, depth, wet, nearWater, damp: blur(nearWater, reach(10)), woods };
}

/** Off the map, the edge repeats. */
export function fieldAt(field: Float32Array, column: number, row: number): number {
  return field[clamp(row, 0, POINTS - 1) * POINTS + clamp(column, 0, POINTS - 1)];
}

function blur(field: Float32Array, reach: number): Float32Array {
  return blurAndTurn(blurAndTurn(field, reach), reach);
}

/** A running mean along each row, written out as a column. */
function blurAndTurn(field: Float32Array, reach: number): Float32Array {
  const turned = createField();
  for (let row = 0; row < POINTS; row++) {
    let sum = 0;
    for (let column = -reach; column <= reach; column++) sum += fieldAt(field, column, row);
    for (let column = 0; column < POINTS; column++) {
      turned[column * POINTS + row] = sum / (2 * reach + 1);
      sum += fieldAt(field, column + reach + 1, row) - fieldAt(field, column - reach, row);
    }
  }
  return turned;
}
