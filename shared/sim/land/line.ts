/** Whether a straight walk stays on open ground. */
import { isOpenAt, type Land } from "./land.ts";

/** A line this close to a corner counts as touching both tiles beside it, so rounding cannot squeeze one through. */
export const CORNER_MARGIN = 1e-7;

/** Checks every tile that the line enters after the first. */
export function isLineOpen(land: Land, x: number, y: number, offsetX: number, offsetY: number): boolean {
  let column = Math.floor(x);
  let row = Math.floor(y);
  let columnsLeft = Math.abs(Math.floor(x + offsetX) - column);
  let rowsLeft = Math.abs(Math.floor(y + offsetY) - row);
  const stepX = offsetX > 0 ? 1 : -1;
  const stepY = offsetY > 0 ? 1 : -1;
  // How far along the line, from 0 to 1, it takes to cross one tile, and to reach the next edge.
  const perColumn = 1 / Math.abs(offsetX);
  const perRow = 1 / Math.abs(offsetY);
  let toColumn = (offsetX > 0 ? column + 1 - x : x - column) * perColumn;
  let toRow = (offsetY > 0 ? row + 1 - y : y - row) * perRow;

  while (columnsLeft + rowsLeft > 0) {
    if (rowsLeft === 0 || (columnsLeft > 0 && toColumn < toRow + CORNER_MARGIN)) {
      const atCorner = rowsLeft > 0 && toColumn > toRow - CORNER_MARGIN;
      if (atCorner && !isOpenAt(land, column, row + stepY)) return false;
      column += stepX;
      toColumn += perColumn;
      columnsLeft--;
    } else {
      row += stepY;
      toRow += perRow;
      rowsLeft--;
    }
    if (!isOpenAt(land, column, row)) return false;
  }
  return true;
}
