/** Everything to draw over the ground this frame. Its records are pooled, so a frame allocates next to nothing. */
import type { Point } from "../world-view.ts";
import type { Sprite } from "./art.ts";

/** A depth nearer than any ground. */
export const IN_FRONT = 4000;

const SHADOW_ALPHA = 0.44;

/** One sprite to draw, at a point of the picture. */
export interface Stamp {
  sprite: Sprite;
  x: number;
  y: number;
  /** The x + y of the place that it stands on. */
  depth: number;
  scaleX: number;
  scaleY: number;
  /** How far its top shifts to the right, as a fraction of its height. */
  lean: number;
  tint: number;
  alpha: number;
}

/** A closed line through points of the picture. Its width is in CSS pixels, whatever the zoom. */
export interface Outline {
  points: readonly Point[];
  widthPx: number;
  colour: number;
  alpha: number;
  fillAlpha: number;
  dashed: boolean;
}

export class StampPool {
  readonly stamps: Stamp[] = [];
  count = 0;

  /** Returns the stamp, upright and untinted, for the caller to adjust. */
  add(sprite: Sprite, x: number, y: number, depth: number, scale: number, alpha: number): Stamp {
    const stamp = (this.stamps[this.count++] ??= {
      sprite,
      x: 0,
      y: 0,
      depth: 0,
      scaleX: 0,
      scaleY: 0,
      lean: 0,
      tint: 0,
      alpha: 0,
    });
    stamp.sprite = sprite;
    stamp.x = x;
    stamp.y = y;
    stamp.depth = depth;
    stamp.scaleX = scale;
    stamp.scaleY = scale;
    stamp.lean = 0;
    stamp.tint = 0xffffff;
    stamp.alpha = alpha;
    return stamp;
  }
}

/** In the order drawn. */
export class DrawList {
  readonly flat = new StampPool();
  readonly groundOutlines: Outline[] = [];
  /** The only part that is sorted by depth. */
  readonly standing = new StampPool();
  readonly topOutlines: Outline[] = [];
  /** Not darkened by night. */
  readonly floating = new StampPool();

  clear(): void {
    this.flat.count = this.standing.count = this.floating.count = 0;
    this.groundOutlines.length = this.topOutlines.length = 0;
  }

  addShadow(shadow: Sprite, x: number, y: number, depth: number, widthPx: number, alpha: number): void {
    this.flat.add(shadow, x, y, depth, widthPx / shadow.width, alpha * SHADOW_ALPHA);
  }
}
