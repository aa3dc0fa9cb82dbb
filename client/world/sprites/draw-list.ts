/** Everything to draw over the ground this frame. Its records are pooled, so a frame allocates next to nothing. */
import type { Point } from "../world-view.ts";
import type { Sprite } from "./art.ts";
import { Stamps } from "./stamps.ts";

/** A depth nearer than any ground. */
export const IN_FRONT = 4000;

const SHADOW_ALPHA = 0.44;

/** A closed line through points of the picture. Its width is in CSS pixels, whatever the zoom. */
export interface Outline {
  points: readonly Point[];
  widthPx: number;
  colour: number;
  alpha: number;
  fillAlpha: number;
  dashed: boolean;
}

/** In the order drawn. */
export class DrawList {
  readonly flat = new Stamps();
  readonly groundOutlines: Outline[] = [];
  /** The only part that is sorted by depth. */
  readonly standing = new Stamps();
  /** Weather, over everything that stands. */
  readonly aloft = new Stamps();
  readonly topOutlines: Outline[] = [];
  /** Not darkened by night. */
  readonly floating = new Stamps();

  readonly pools = [this.flat, this.standing, this.aloft, this.floating];

  /** Empties it, but for this many of the first stamps in each pool. */
  clear(kept: readonly number[] = []): void {
    this.pools.forEach((pool, index) => (pool.count = kept[index] ?? 0));
    this.groundOutlines.length = this.topOutlines.length = 0;
  }

  addShadow(shadow: Sprite, x: number, y: number, depth: number, widthPx: number, alpha: number): Stamps {
    return this.flat.add(shadow, x, y, depth, widthPx / shadow.width, alpha * SHADOW_ALPHA);
  }
}
