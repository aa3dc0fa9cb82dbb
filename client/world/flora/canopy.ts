/** Where crowns and animals lie on the screen, so that an animal behind a crown can be shown through the leaves. */
import type { Camera } from "../camera/camera.ts";
import type { Specimen } from "./specimen.ts";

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

  /** Returns whether it stands before an animal. */
  add(camera: Camera, { x, y, depth, scale, build, foliage }: Specimen): boolean {
    if (build.height * scale < LEAST_HIDING_PX || foliage < 0.3) return false;
    let isInTheWay = false;
    this.#isEmpty = false;
    const halfWidth = build.width * scale * 0.5;
    const middle = camera.projection.shortestPx(x - camera.x);
    const left = Math.max(0, columnOf(camera, middle - halfWidth));
    const right = Math.min(COLUMNS - 1, columnOf(camera, middle + halfWidth));
    const bottom = Math.min(ROWS - 1, rowOf(camera, y - build.base * scale));
    for (let row = Math.max(0, rowOf(camera, y - build.height * scale)); row <= bottom; row++) {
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
