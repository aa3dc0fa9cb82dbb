/** Finding the thing under the pointer, forgivingly: things are small and some of them move. */
import type { Projection } from "../camera/projection.ts";
import type { Sprite } from "../sprites/art.ts";
import type { Point } from "../world-view.ts";

/** A thing as it was last drawn, in the picture. */
export interface Drawn extends Point {
  id: number;
  sprite: Sprite;
  scale: number;
  /** Whether the point is its middle, as in the air, and not its feet. */
  isCentred?: boolean;
}

/** The thing whose middle is nearest, of those whose sprite comes within `slackPx` of the point. */
export function hitTest(things: Iterable<Drawn>, point: Point, slackPx: number, projection: Projection): number | null {
  let nearest: number | null = null;
  let nearestPx = Infinity;
  for (const { id, x, y, sprite, scale, isCentred } of things) {
    const halfHeightPx = ((isCentred ? sprite.height : -sprite.top) * scale) / 2;
    const across = Math.abs(projection.shortestPx(point.x - x));
    const down = Math.abs(point.y - (isCentred ? y : y - halfHeightPx));
    const gapPx = Math.hypot(Math.max(0, across - (sprite.width * scale) / 2), Math.max(0, down - halfHeightPx));
    const distancePx = Math.hypot(across, down);
    if (gapPx > slackPx || distancePx >= nearestPx) continue;
    nearest = id;
    nearestPx = distancePx;
  }
  return nearest;
}
