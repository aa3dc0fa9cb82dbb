/** Evolving plants from afar: a coarse grid that holds, for each cell, the plant that stands out most in it. */
import type { WorldSize } from "../chunks.ts";
import type { PlantFigure } from "../flora/look.ts";

const MAX_CELLS_A_SIDE = 80;
const LEAST_CELL_TILES = 4;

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

export function vegetationGrid({ width, height }: WorldSize): VegetationGrid {
  const cellTiles = Math.max(LEAST_CELL_TILES, Math.ceil(Math.max(width, height) / MAX_CELLS_A_SIDE));
  return { cellTiles, width: Math.ceil(width / cellTiles), height: Math.ceil(height / cellTiles) };
}

export function cellAt({ cellTiles, width }: VegetationGrid, x: number, y: number): number {
  return Math.floor(y / cellTiles) * width + Math.floor(x / cellTiles);
}
