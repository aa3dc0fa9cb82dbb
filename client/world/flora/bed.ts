/** Evolving plants as rows of numbers. As objects, thousands of them cost more to read than to draw. */
import type { PlantFigure } from "../../../shared/protocol/flora/look.ts";
import { HALF_TILE_WIDTH_PX } from "../camera/projection.ts";
import type { Frame } from "../frame.ts";
import type { Sprite } from "../sprites/art.ts";
import { doubled } from "../sprites/stamps.ts";
import type { Point } from "../world-view.ts";
import { assemble } from "./assemble.ts";
import { ROLES, type Part } from "./build.ts";
import { isTall } from "./viewing.ts";

/** Where each number lies within a plant's run of `values`. Those that decide whether it is seen come first. */
export const Column = {
  /** -1 in a row that is free. */
  chunk: 0,
  isTall: 1,
  /** From 0 up to 1: those of low rank are still drawn from afar. */
  rank: 2,
  addedMs: 3,
  removedMs: 4,
  /** Its foot in the picture. */
  x: 5,
  y: 6,
  depth: 7,
  mapX: 8,
  mapY: 9,
  id: 10,
  random: 11,
  /** These are its `Build`'s. It has no parts until it is first seen. */
  height: 12,
  width: 13,
  base: 14,
  lean: 15,
  sway: 16,
  hasShadow: 17,
  firstPart: 18,
  parts: 19,
  /** How far it is grown as shown, and in truth. */
  size: 20,
  fullSize: 21,
  /** As it was last drawn. */
  scale: 22,
  drawnMs: 23,
  opacity: 24,
  isInTheWay: 25,
  /** When it next needs tending. */
  dueMs: 26,
  /** The season that it is dressed for. Snow is -1 while its dress is not its figure's. */
  snow: 27,
  autumn: 28,
  spring: 29,
} as const;
export const COLUMNS = 30;

/** A plant's run of `dresses` has these for each role: its `Dress`, and the share that shows on the way there. */
export const Worn = { shown: 0, colour: 1, accent: 2, share: 3 } as const;
export const WORN_PER_ROLE = 4;
export const WORN_PER_PLANT = WORN_PER_ROLE * ROLES;

/** Each `Part`'s run of `parts`. */
export const Slot = { role: 0, leastZoom: 1, x: 2, y: 3, scaleX: 4, scaleY: 5, nearer: 6 } as const;
export const SLOTS = 7;

export const TALLEST_PX = 130;
const FIRST_CAPACITY = 256;
/** To a clump's far edge, as a share of the way to its middle. */
const CLUMP_REACH = 1.5;

export interface Seedling extends Point {
  chunk: number;
  figure: PlantFigure;
  /** From 0 up to 1. */
  random: number;
}

export class Bed {
  /** Some may be free. */
  rows = 0;
  values = new Float64Array(FIRST_CAPACITY * COLUMNS);
  dresses = new Float32Array(FIRST_CAPACITY * WORN_PER_PLANT);
  readonly figures: PlantFigure[] = [];
  parts = new Float32Array(FIRST_CAPACITY * SLOTS);
  sprites: Sprite[] = [];
  readonly #freeRows: number[] = [];

  /** Returns its row. */
  add({ terrain: { projection } }: Frame, { x, y, chunk, figure, random }: Seedling): number {
    const row = this.#freeRows.pop() ?? this.rows++;
    if (row * COLUMNS === this.values.length) {
      this.values = doubled(this.values, Float64Array);
      this.dresses = doubled(this.dresses, Float32Array);
    }
    const at = row * COLUMNS;
    const values = this.values.fill(0, at, at + COLUMNS);
    this.figures[row] = figure;
    values[at + Column.chunk] = chunk;
    values[at + Column.isTall] = Number(isTall(figure.look));
    values[at + Column.x] = projection.pictureX(x, y);
    values[at + Column.depth] = projection.depth(x, y);
    values[at + Column.mapX] = x;
    values[at + Column.mapY] = y;
    values[at + Column.random] = random;
    values[at + Column.height] = TALLEST_PX;
    values[at + Column.opacity] = 1;
    values[at + Column.snow] = -1;
    values[at + Column.drawnMs] = -Infinity;
    return row;
  }

  remove(row: number): void {
    this.values[row * COLUMNS + Column.chunk] = -1;
    this.values[row * COLUMNS + Column.parts] = 0;
    this.#freeRows.push(row);
  }

  /** The figure must have the same look. */
  restate(row: number, figure: PlantFigure): void {
    if (isSameState(figure, this.figures[row])) return;
    this.figures[row] = figure;
    this.values[row * COLUMNS + Column.snow] = -1;
    this.values[row * COLUMNS + Column.dueMs] = 0;
  }

  assemble({ art, terrain }: Frame, row: number): void {
    const { values } = this;
    const at = row * COLUMNS;
    const build = assemble(art.plants, this.figures[row].look, values[at + Column.random]);
    // A herb's outer clumps would float.
    const parts = build.parts.filter(({ x, nearer }) => {
      if (nearer === 0) return true;
      const aside = terrain.projection.placeAt((x * CLUMP_REACH) / HALF_TILE_WIDTH_PX, nearer * CLUMP_REACH);
      const column = Math.floor(values[at + Column.mapX] + aside.x);
      return terrain.waterDepth[terrain.tileAt(column, Math.floor(values[at + Column.mapY] + aside.y))] === 0;
    });
    if ((this.sprites.length + parts.length) * SLOTS > this.parts.length) this.#repack(parts.length);
    values[at + Column.height] = build.height;
    values[at + Column.width] = build.width;
    values[at + Column.base] = build.base;
    values[at + Column.lean] = build.lean;
    values[at + Column.sway] = build.sway;
    values[at + Column.hasShadow] = Number(build.hasShadow);
    values[at + Column.firstPart] = this.sprites.length;
    values[at + Column.parts] = parts.length;
    for (const part of parts) this.#addPart(part);
  }

  #addPart({ role, leastZoom, x, y, scaleX, scaleY, nearer, sprite }: Part): void {
    const { parts } = this;
    const at = this.sprites.length * SLOTS;
    this.sprites.push(sprite);
    parts[at + Slot.role] = role;
    parts[at + Slot.leastZoom] = leastZoom === 0 ? -1 : leastZoom;
    parts[at + Slot.x] = x;
    parts[at + Slot.y] = y;
    parts[at + Slot.scaleX] = scaleX;
    parts[at + Slot.scaleY] = scaleY;
    parts[at + Slot.nearer] = nearer;
  }

  /** Drops the parts of plants that have gone, and leaves room for as many again as remain. */
  #repack(extraParts: number): void {
    const { values, parts, sprites } = this;
    let needed = extraParts + FIRST_CAPACITY;
    for (let row = 0; row < this.rows; row++) needed += values[row * COLUMNS + Column.parts];
    this.parts = new Float32Array(2 * needed * SLOTS);
    this.sprites = [];
    for (let at = 0; at < this.rows * COLUMNS; at += COLUMNS) {
      const first = values[at + Column.firstPart];
      const end = first + values[at + Column.parts];
      values[at + Column.firstPart] = this.sprites.length;
      for (let part = first; part < end; part++) {
        const to = this.sprites.length * SLOTS;
        for (let slot = 0; slot < SLOTS; slot++) this.parts[to + slot] = parts[part * SLOTS + slot];
        this.sprites.push(sprites[part]);
      }
    }
  }
}

/** How much of a plant's parts in this role shows, from 0 to 1. */
export function shownOf({ dresses }: Bed, row: number, role: number): number {
  return dresses[row * WORN_PER_PLANT + role * WORN_PER_ROLE + Worn.shown];
}

function isSameState(one: PlantFigure, other: PlantFigure): boolean {
  return (
    one.phase === other.phase &&
    one.grown === other.grown &&
    one.leaves === other.leaves &&
    one.isAiling === other.isAiling &&
    one.isBurnt === other.isBurnt
  );
}
