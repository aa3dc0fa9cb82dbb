/** The thumbnail's land: a slab in 2:1 isometric, painted a column of pixels at a time from its near edge backwards. */
import { clamp, type Point } from "../core/maths.ts";
import type { Land } from "../land/land.ts";
import { addStrip, THUMBNAIL_HEIGHT, THUMBNAIL_WIDTH, type Scene } from "./thumbnail-canvas.ts";
import { groundColour, sideColour, type Cut } from "./thumbnail-colours.ts";
import { POINTS, sampleLand, type Fields } from "./thumbnail-fields.ts";

const LAST = POINTS - 1;
const MIDDLE_COLUMN = THUMBNAIL_WIDTH / 2;
/** Where the far corner of the lowest ground would be. */
const FAR_ROW = 29;
const MAX_RISE_PX = 25;
const THICKNESS_PX = 13;
const MAX_WATER_PX = 3;
/** A tile's height against half its width. The game has 0.4, at which hills this small would look flat. */
const RISE = 1.15;

interface Slab {
  rgba: Uint8Array;
  tilesPerPoint: number;
  lastColumn: number;
  lastRow: number;
  /** For each point, the row of the picture that it stands on, or HIDDEN behind a hill. */
  rows: Int16Array;
}

const HIDDEN = -1;

export function paintSlab(land: Land): Scene {
  const fields = sampleLand(land);
  const { surface, tilesPerPoint, lastColumn, lastRow } = fields;
  let lowest = Infinity;
  let highest = -Infinity;
  for (let point = 0; point < surface.length; point++) {
    lowest = Math.min(lowest, surface[point]);
    highest = Math.max(highest, surface[point]);
  }
  const risePx = Math.min(RISE / Math.min(tilesPerPoint, 3), MAX_RISE_PX / (highest - lowest));
  const lifts = surface.map((height) => (height - lowest) * risePx);
  const rgba = new Uint8Array(THUMBNAIL_WIDTH * THUMBNAIL_HEIGHT * 4);
  const slab = { rgba, tilesPerPoint, lastColumn, lastRow, rows: new Int16Array(surface.length) };
  for (let across = -lastRow; across <= lastColumn; across++) paintColumn(slab, fields, lifts, across);
  const footOf = (x: number, y: number): Point | null => {
    const point = pointAt(slab, x, y);
    return slab.rows[point] === HIDDEN ? null : { x: columnOf(slab, point), y: slab.rows[point] };
  };
  return { rgba, tilesPerPoint, footOf };
}

/** The point nearest to a place on the map. */
function pointAt({ tilesPerPoint, lastColumn, lastRow }: Slab, x: number, y: number): number {
  return (
    clamp(Math.round(y / tilesPerPoint), 0, lastRow) * POINTS + clamp(Math.round(x / tilesPerPoint), 0, lastColumn)
  );
}

function columnOf({ lastColumn, lastRow }: Slab, point: number): number {
  return MIDDLE_COLUMN - ((lastColumn - lastRow) >> 1) + (point % POINTS) - Math.floor(point / POINTS);
}

function paintColumn(slab: Slab, fields: Fields, lifts: Float32Array, across: number): void {
  const { rgba, rows, lastColumn, lastRow } = slab;
  const fromCorner = across - (lastColumn - lastRow);
  let column = lastColumn + Math.min(0, fromCorner);
  let row = lastRow - Math.max(0, fromCorner);
  const x = columnOf(slab, row * POINTS + column);
  // Land that is not square is moved to the middle of the picture.
  const farRow = FAR_ROW + (2 * LAST - lastColumn - lastRow) / 4;
  const base = farRow + (column + row) / 2 + THICKNESS_PX;
  /** Everything below this is painted. */
  let skyline = base - THICKNESS_PX - lifts[row * POINTS + column];

  const waterDepth = Math.min(MAX_WATER_PX, fields.depth[row * POINTS + column]);
  const cut: Cut = { top: groundColour(fields, column, row), across: fromCorner, height: base - skyline, waterDepth };
  for (let bottom = base; bottom > skyline; bottom = Math.ceil(bottom) - 1) {
    paintSpan(rgba, x, Math.max(skyline, Math.ceil(bottom) - 1), bottom, sideColour(cut, bottom - skyline));
  }

  for (; column >= 0 && row >= 0; column--, row--) {
    const ground = farRow + (column + row) / 2 - lifts[row * POINTS + column];
    rows[row * POINTS + column] = ground > skyline + 2 ? HIDDEN : Math.floor(ground);
    if (ground - 0.5 >= skyline) continue;
    paintSpan(rgba, x, ground - 0.5, skyline, groundColour(fields, column, row));
    skyline = ground - 0.5;
  }
}

/** Its ends may fall inside pixels, which is what smooths every edge. */
function paintSpan(rgba: Uint8Array, x: number, top: number, bottom: number, colour: number): void {
  for (let row = top | 0; row < bottom; row++) {
    addStrip(rgba, row * THUMBNAIL_WIDTH + x, colour, Math.min(bottom, row + 1) - Math.max(top, row));
  }
}
