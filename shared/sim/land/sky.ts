/** The sky: everything from the ground or the water up to a ceiling, except over peaks that stand above the fly line. */
import type { Land } from "./land.ts";
import { CORNER_MARGIN } from "./line.ts";
import { NO_TILE } from "./topology.ts";

/** An open sky still needs a top, to number its layers. It is above the highest ground that there can be. */
export const HIGHEST_CEILING = 127;

export interface Place {
  x: number;
  y: number;
  z: number;
}

export function ceilingOf({ flyLine }: Land): number {
  return Math.min(HIGHEST_CEILING, Math.ceil(flyLine));
}

/** The lowest that anything can fly over a tile; Infinity where nothing can. */
export function floorOf({ elevation, water, flyLine }: Land, tile: number): number {
  if (tile === NO_TILE) return Infinity;
  const surface = elevation[tile] + water[tile];
  return surface > flyLine ? Infinity : surface;
}

export function floorAt(land: Land, x: number, y: number): number {
  return floorOf(land, land.topology.tileAt(x, y));
}

export function isInSky(land: Land, x: number, y: number, z: number): boolean {
  return z >= floorAt(land, x, y) && z <= ceilingOf(land);
}

/** How deep a straight flight would go into the ground at its worst: 0 if it is clear, Infinity across a closed peak. */
export function depthOfFlight(land: Land, from: Place, offsetX: number, offsetY: number, offsetZ: number): number {
  const { x, y, z } = from;
  let column = Math.floor(x);
  let row = Math.floor(y);
  let columnsLeft = Math.abs(Math.floor(x + offsetX) - column);
  let rowsLeft = Math.abs(Math.floor(y + offsetY) - row);
  let deepest = 0;
  for (let entry = 0; ;) {
    // How far along the flight, from 0 to 1, it leaves this column and this row.
    const toColumn = columnsLeft > 0 ? (column + (offsetX > 0 ? 1 : 0) - x) / offsetX : Infinity;
    const toRow = rowsLeft > 0 ? (row + (offsetY > 0 ? 1 : 0) - y) / offsetY : Infinity;
    const exit = Math.min(1, toColumn, toRow);
    deepest = Math.max(deepest, floorAt(land, column, row) - (z + offsetZ * (offsetZ < 0 ? exit : entry)));
    if (columnsLeft + rowsLeft === 0) return deepest;
    if (Math.abs(toColumn - toRow) < CORNER_MARGIN) {
      const beside = Math.max(
        floorAt(land, column + Math.sign(offsetX), row),
        floorAt(land, column, row + Math.sign(offsetY)),
      );
      deepest = Math.max(deepest, beside - (z + offsetZ * exit));
    }
    if (toColumn < toRow) {
      column += Math.sign(offsetX);
      columnsLeft--;
    } else {
      row += Math.sign(offsetY);
      rowsLeft--;
    }
    entry = exit;
  }
}
