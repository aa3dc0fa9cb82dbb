/** The ground has its weather by square cells. The weather is worked out at their corners, and blended between. */
import type { WorldSize } from "../../protocol/chunks.ts";

export const CELL_TILES = 12;

/** How many there are across and down. The last of each may be cut short. */
export function cellsOf({ width, height }: WorldSize): WorldSize {
  return { width: Math.ceil(width / CELL_TILES), height: Math.ceil(height / CELL_TILES) };
}

/** In tiles. It does not include `right` and `bottom`. */
export interface Cell {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function cellAt({ width, height }: WorldSize, column: number, row: number): Cell {
  const [left, top] = [column * CELL_TILES, row * CELL_TILES];
  return { left, top, right: Math.min(width, left + CELL_TILES), bottom: Math.min(height, top + CELL_TILES) };
}
