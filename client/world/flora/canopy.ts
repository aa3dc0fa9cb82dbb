/** Where crowns cover the screen, so that an animal behind them can be shown through the leaves. */
import type { Camera } from "../camera/camera.ts";
import type { DrawList } from "../sprites/draw-list.ts";
import { Field, FIELDS_PER_STAMP } from "../sprites/stamps.ts";
import type { Specimen } from "./specimen.ts";

const COLUMNS = 96;
const ROWS = 64;
const LEAST_HIDING_PX = 20;
const SHOWN_THROUGH = 0.44;
/** From an animal's feet to its middle. */
const BODY_PX = 7;

export class Canopy {
  /** The depth of the nearest crown. */
  readonly #depths = new Float32Array(COLUMNS * ROWS);
  #isEmpty = false;

  clear(): void {
    if (!this.#isEmpty) this.#depths.fill(-Infinity);
    this.#isEmpty = true;
  }

  add(camera: Camera, { x, y, depth, scale, build, foliage }: Specimen): void {
    if (build.height * scale < LEAST_HIDING_PX || foliage < 0.3) return;
    this.#isEmpty = false;
    const halfWidth = build.width * scale * 0.4;
    const middle = camera.projection.shortestPx(x - camera.x);
    const left = Math.max(0, columnOf(camera, middle - halfWidth));
    const right = Math.min(COLUMNS - 1, columnOf(camera, middle + halfWidth));
    const bottom = Math.min(ROWS - 1, rowOf(camera, y - build.base * scale));
    for (let row = Math.max(0, rowOf(camera, y - build.height * scale * 0.9)); row <= bottom; row++) {
      for (let at = row * COLUMNS + left; at <= row * COLUMNS + right; at++) {
        if (depth > this.#depths[at]) this.#depths[at] = depth;
      }
    }
  }

  /** Draws again, faintly and on top, each standing sprite from `first` on that a crown hides. */
  reveal(camera: Camera, { standing, aloft }: DrawList, first: number): void {
    if (this.#isEmpty) return;
    for (let stamp = first; stamp < standing.count; stamp++) {
      const at = stamp * FIELDS_PER_STAMP;
      const column = columnOf(camera, camera.projection.shortestPx(standing.values[at + Field.x] - camera.x));
      const row = rowOf(camera, standing.values[at + Field.y] - BODY_PX);
      if (column < 0 || column >= COLUMNS || row < 0 || row >= ROWS) continue;
      if (this.#depths[row * COLUMNS + column] > standing.depths[stamp]) aloft.copy(standing, stamp, SHOWN_THROUGH);
    }
  }
}

function columnOf({ zoom, widthPx }: Camera, rightOfCentrePx: number): number {
  return Math.floor(((rightOfCentrePx * zoom) / widthPx + 0.5) * COLUMNS);
}

function rowOf(camera: Camera, y: number): number {
  return Math.floor((((y - camera.y) * camera.zoom) / camera.heightPx + 0.5) * ROWS);
}
