/**
 * Evolving plants from afar: a coarse grid that holds, for each cell, the plant that stands out most in it. A chart of
 * it is four planes with a byte for each cell, two of a look's number and two of a state, and then the looks. It travels
 * as pages: see flips.ts.
 */
import type { WorldSize } from "../chunks.ts";
import type { PlantFigure, PlantLook } from "../flora/look.ts";
import { decodeFigure, encodeCondition, LOOK_BYTES, readLook, SPARE_SHIFT, writeLook } from "./looks.ts";

const MAX_CELLS_A_SIDE = 80;
const LEAST_CELL_TILES = 4;
const PLANES = 4;
const DENSITY_STEPS = 7;
/** From afar, finer steps would cost bytes and not be seen. */
const GROWN_STEPS = 4;
const LEAF_STEPS = 2;

/** Its width and height are in cells. The last column and row may reach past the edge of the map. */
export interface VegetationGrid extends WorldSize {
  cellTiles: number;
}

export interface VegetationCell {
  /** Cells of one species share a look, and it is the same object for as long as it is equal. */
  figure: PlantFigure;
  /** The share of the cell that lies under plants: above 0, and up to 1. */
  density: number;
}

export interface Vegetation extends VegetationGrid {
  /** Row by row, and null where nothing grows. */
  cells: readonly (VegetationCell | null)[];
}

export interface SurveyedVegetation extends Vegetation {
  /** Every cell's look is among them. The fewer of them change their place, the shorter the next page. */
  looks: readonly PlantLook[];
}

export function vegetationGrid({ width, height }: WorldSize): VegetationGrid {
  const cellTiles = Math.max(LEAST_CELL_TILES, Math.ceil(Math.max(width, height) / MAX_CELLS_A_SIDE));
  return { cellTiles, width: Math.ceil(width / cellTiles), height: Math.ceil(height / cellTiles) };
}

/** The ground that a plant of this height counts for in a cell's density, in plots. */
export function crownPlotsOf(heightTiles: number): number {
  return 0.3 + 0.3 * heightTiles;
}

export function cellAt({ cellTiles, width }: VegetationGrid, x: number, y: number): number {
  return Math.floor(y / cellTiles) * width + Math.floor(x / cellTiles);
}

export function chartVegetation({ cells, looks }: SurveyedVegetation): Uint8Array {
  const count = cells.length;
  const chart = new Uint8Array(PLANES * count + looks.length * LOOK_BYTES);
  looks.forEach((look, number) => writeLook(chart, PLANES * count + number * LOOK_BYTES, look));
  const numbers = new Map(looks.map((look, number) => [look, number]));
  cells.forEach((cell, at) => {
    if (!cell) return;
    const { figure, density } = cell;
    const grown = Math.ceil(figure.grown * GROWN_STEPS) / GROWN_STEPS;
    const leaves = Math.round(figure.leaves * LEAF_STEPS) / LEAF_STEPS;
    const state =
      encodeCondition({ ...figure, grown, leaves }) | (Math.max(1, Math.round(density * DENSITY_STEPS)) << SPARE_SHIFT);
    const number = numbers.get(figure.look) ?? 0;
    chart[at] = number;
    chart[count + at] = number >> 8;
    chart[2 * count + at] = state;
    chart[3 * count + at] = state >> 8;
  });
  return chart;
}

export function readVegetation(chart: Uint8Array, size: WorldSize): Vegetation {
  const grid = vegetationGrid(size);
  const count = grid.width * grid.height;
  const looks: PlantLook[] = [];
  const cells = Array.from({ length: count }, (_, at): VegetationCell | null => {
    const state = chart[2 * count + at] | (chart[3 * count + at] << 8);
    if (state === 0) return null;
    const number = chart[at] | (chart[count + at] << 8);
    const look = (looks[number] ??= readLook(chart, PLANES * count + number * LOOK_BYTES));
    return { figure: decodeFigure(look, state), density: (state >> SPARE_SHIFT) / DENSITY_STEPS };
  });
  return { ...grid, cells };
}
