/** One plant of a bed in the picture: drawing it, and finding it under the pointer. */
import type { Projection } from "../camera/projection.ts";
import { windAt, type Frame } from "../frame.ts";
import { mix, smoothstep } from "../maths.ts";
import { Dye, Field, FIELDS_PER_STAMP } from "../sprites/stamps.ts";
import type { Point } from "../world-view.ts";
import { Column, COLUMNS, shownOf, Slot, SLOTS, Worn, WORN_PER_PLANT, WORN_PER_ROLE, type Bed } from "./bed.ts";
import { Role } from "./build.ts";
import { partAlpha, partScale } from "./dress.ts";
import { FINE_ZOOM } from "./ornaments.ts";
import { approach, tend } from "./tending.ts";
import type { Viewing } from "./viewing.ts";

const SWAYING_ZOOM = 0.3;
const THINNED = 0.4;
/** A part fades in over this much zoom. */
const FADE_ZOOM = 0.05;
const SPROUT = { width: 10, height: 8, base: 0 };

/** Of the plant being drawn. Fractions that are passed as arguments would each be given a place on the heap. */
const stance = { zoomed: 0.5, lean: 0.5, alpha: 0.5 };

/** False if it is off the screen. `size` and `alpha` are for whatever is not the plant's own doing. */
export function drawSpecimen(
  frame: Frame,
  viewing: Viewing,
  bed: Bed,
  row: number,
  size: number,
  alpha: number,
): boolean {
  const { terrain, camera, nowMs } = frame;
  const { values } = bed;
  const at = row * COLUMNS;
  const mapX = values[at + Column.mapX];
  const mapY = values[at + Column.mapY];
  const height = values[at + Column.height];
  const marginPx = (height * 0.7 + 24) * size;
  if (!camera.showsColumn(values[at + Column.x], marginPx)) return false;
  const y = (values[at + Column.y] = terrain.projection.pictureY(mapX, mapY, terrain.heightAt(mapX, mapY)));
  if (!camera.shows(values[at + Column.x], y - (height * size) / 2, marginPx)) return false;
  if (values[at + Column.parts] === 0) bed.assemble(frame, row);
  if (nowMs >= values[at + Column.dueMs]) tend(frame, bed, row, viewing.easing);
  values[at + Column.drawnMs] = nowMs;
  values[at + Column.scale] = size * values[at + Column.size];

  const hasShadow = values[at + Column.hasShadow] > 0;
  const sways = camera.zoom > (hasShadow ? SWAYING_ZOOM : FINE_ZOOM);
  const wind = sways ? windAt(frame, mapX, mapY, values[at + Column.random] * 40) : 0;
  stance.zoomed = size;
  stance.lean = values[at + Column.lean] + values[at + Column.sway] * wind;
  stance.alpha = alpha;
  if (hasShadow && viewing.showsShadows && shownOf(bed, row, Role.sprout) === 0) drawShadow(frame, bed, row);
  if (viewing.focus || values[at + Column.isInTheWay] > 0 || values[at + Column.opacity] < 1)
    thin(frame, viewing, values, at);
  drawParts(frame, bed, row);
  return true;
}

function drawShadow({ list, art }: Frame, bed: Bed, row: number): void {
  const { values } = bed;
  const at = row * COLUMNS;
  const widthPx = values[at + Column.width] * values[at + Column.scale];
  const x = values[at + Column.x] + widthPx * 0.18;
  const y = values[at + Column.y] + widthPx * 0.03;
  const shade = stance.alpha * mix(0.26, 0.66, shownOf(bed, row, Role.leaf));
  list.addShadow(art.shadow, x, y, values[at + Column.depth] + 1, widthPx * 1.2, shade);
}

/** It thins quickly and fills out slowly, so that a passing herd makes one fade and not many. */
function thin({ camera }: Frame, { easing, focus }: Viewing, values: Float64Array, at: number): void {
  const isInTheWay = values[at + Column.isInTheWay] > 0;
  let opacity = approach(values[at + Column.opacity], isInTheWay ? THINNED : 1, isInTheWay ? easing : easing / 2);
  values[at + Column.opacity] = opacity;
  if (focus && values[at + Column.depth] > focus.depth) {
    const halfHeightPx = (values[at + Column.height] * values[at + Column.scale]) / 2;
    const halfWidthPx = (values[at + Column.width] * values[at + Column.scale]) / 2;
    const across = camera.projection.shortestPx(focus.x - values[at + Column.x]) / (halfWidthPx + 14);
    const down = (focus.y - 6 - (values[at + Column.y] - halfHeightPx)) / (halfHeightPx + 10);
    opacity = Math.min(opacity, mix(0.2, 1, smoothstep(0.8, 1.5, Math.sqrt(across * across + down * down))));
  }
  stance.alpha *= opacity;
}

function drawParts({ list: { standing }, camera: { zoom } }: Frame, bed: Bed, row: number): void {
  const { values, dresses, parts, sprites } = bed;
  const { zoomed, lean, alpha } = stance;
  const at = row * COLUMNS;
  const x = values[at + Column.x];
  const y = values[at + Column.y];
  const depth = values[at + Column.depth];
  const scale = values[at + Column.scale];
  const first = values[at + Column.firstPart] | 0;
  const end = first + (values[at + Column.parts] | 0);
  standing.reserve(end - first);
  const { values: stamps, depths } = standing;
  let { count } = standing;
  for (let part = first, slot = first * SLOTS; part < end; part++, slot += SLOTS) {
    const role = parts[slot + Slot.role] | 0;
    const worn = row * WORN_PER_PLANT + role * WORN_PER_ROLE;
    const shown = dresses[worn + Worn.shown];
    const partsAlpha = partAlpha(role, shown);
    const nearness = (zoom - parts[slot + Slot.leastZoom]) * (1 / FADE_ZOOM);
    if (partsAlpha === 0 || nearness <= 0) continue;
    const size = (role === Role.sprout ? zoomed : scale) * partScale(role, shown);
    const nearer = parts[slot + Slot.nearer];
    const down = parts[slot + Slot.y] * scale;
    const to = count * FIELDS_PER_STAMP;
    // A clump beside a herb is on the ground, and does not swing with the herb's top.
    stamps[to + Field.x] = x + parts[slot + Slot.x] * scale - (nearer === 0 ? down * lean : 0);
    stamps[to + Field.y] = y + down;
    stamps[to + Field.scaleX] = parts[slot + Slot.scaleX] * size;
    stamps[to + Field.scaleY] = parts[slot + Slot.scaleY] * size;
    stamps[to + Field.lean] = lean;
    stamps[to + Field.tint] = dresses[worn + Worn.colour];
    stamps[to + Field.alpha] = alpha * partsAlpha * (nearness < 1 ? nearness : 1);
    stamps[to + Field.dyed] = Dye.toned;
    stamps[to + Field.leaves] = dresses[worn + Worn.accent];
    stamps[to + Field.turn] = stamps[to + Field.cut] = stamps[to + Field.glows] = 0;
    depths[count] = depth + nearer;
    standing.sprites[count++] = sprites[part];
  }
  standing.count = count;
}

/** How far the point is from the middle of its crown or stem: under 1 is on the plant. */
export function reachTo(bed: Bed, row: number, point: Point, slackPx: number, projection: Projection): number {
  const read = (column: number): number => bed.values[row * COLUMNS + column];
  const isSprout = shownOf(bed, row, Role.sprout) > 0.5;
  const { width, height, base } = isSprout
    ? SPROUT
    : { width: read(Column.width), height: read(Column.height), base: read(Column.base) };
  const scale = isSprout ? 1 : read(Column.scale);
  const up = read(Column.y) - point.y;
  const across = projection.shortestPx(point.x - read(Column.x)) - up * read(Column.lean);
  const within = (halfWidth: number, from: number, to: number): number =>
    Math.hypot(
      across / (halfWidth * scale + slackPx),
      (2 * up - (from + to) * scale) / ((to - from) * scale + 2 * slackPx),
    );
  return Math.min(within(width * 0.48, base - 3, height), within(4, -3, base + 6));
}
