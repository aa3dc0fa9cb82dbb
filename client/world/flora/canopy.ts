/** Where crowns and animals lie on the screen, so that an animal behind a crown can be shown through the leaves. */
import type { Camera } from "../camera/camera.ts";
import { Column, COLUMNS as BED_COLUMNS, shownOf, type Bed } from "./bed.ts";
import { Role } from "./build.ts";

const COLUMNS = 96;
const ROWS = 64;
const LEAST_HIDING_PX = 20;

export class Canopy {
  /** The depth of the nearest crown. */
  readonly #depths = new Float32Array(COLUMNS * ROWS).fill(-Infinity);
  /** The depth of the furthest animal in the last frame, as plants are drawn before animals. */
  readonly #animals = new Float32Array(COLUMNS * ROWS).fill(Infinity);
  #isEmpty = true;

  clear(): void {
    if (!this.#isEmpty) this.#depths.fill(-Infinity);
    this.#isEmpty = true;
  }

  forgetAnimals(): void {
    this.#animals.fill(Infinity);
  }

  /** Takes a row of the bed, and returns whether that plant stands before an animal. */
  add(camera: Camera, bed: Bed, plant: number): boolean {
    const { values } = bed;
    const start = plant * BED_COLUMNS;
    const scale = values[start + Column.scale];
    const heightPx = values[start + Column.height] * scale;
    if (heightPx < LEAST_HIDING_PX || shownOf(bed, plant, Role.leaf) < 0.3) return false;
    const y = values[start + Column.y];
    const depth = values[start + Column.depth];
    let isInTheWay = false;
    this.#isEmpty = false;
    const halfWidth = values[start + Column.width] * scale * 0.5;
    const middle = camera.projection.shortestPx(values[start + Column.x] - camera.x);
    const left = Math.max(0, columnOf(camera, middle - halfWidth));
    const right = Math.min(COLUMNS - 1, columnOf(camera, middle + halfWidth));
    const bottom = Math.min(ROWS - 1, rowOf(camera, y - values[start + Column.base] * scale));
    for (let row = Math.max(0, rowOf(camera, y - heightPx)); row <= bottom; row++) {
      for (let at = row * COLUMNS + left; at <= row * COLUMNS + right; at++) {
        if (depth > this.#depths[at]) this.#depths[at] = depth;
        if (depth > this.#animals[at]) isInTheWay = true;
      }
    }
    return isInTheWay;
  }

  /** Notes an animal at this point of the picture, and returns whether a crown hides it. */
  addAnimal(camera: Camera, x: number, y: number, depth: number): boolean {
    const column = columnOf(camera, camera.projection.shortestPx(x - camera.x));
    const row = rowOf(camera, y);
    if (column < 0 || column >= COLUMNS || row < 0 || row >= ROWS) return false;
    const at = row * COLUMNS + column;
    this.#animals[at] = Math.min(this.#animals[at], depth);
    return this.#depths[at] > depth;
  }
}

function columnOf({ zoom, widthPx }: Camera, rightOfCentrePx: number): number {
  return Math.floor(((rightOfCentrePx * zoom) / widthPx + 0.5) * COLUMNS);
}

function rowOf(camera: Camera, y: number): number {
  return Math.floor((((y - camera.y) * camera.zoom) / camera.heightPx + 0.5) * ROWS);
}
