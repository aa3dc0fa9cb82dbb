/** An animal in the shallows stands lower, with its legs under water and ripples round it. */
import type { Frame } from "../frame.ts";
import { smoothstep } from "../maths.ts";
import type { Point } from "../world-view.ts";
import type { Figure } from "./figure.ts";

/** Of its height, in the deepest water. */
const DEEPEST_SHARE = 0.22;
const RIPPLE_MS = 1100;

/** The share of its height that is under water at a place. */
export function sunkShare({ terrain }: Frame, { x, y }: Point): number {
  const depth = terrain.waterDepth[terrain.tileAt(Math.floor(x), Math.floor(y))];
  return depth > 0 ? DEEPEST_SHARE * (0.5 + 0.5 * smoothstep(0, 0.4, depth)) : 0;
}

export function drawRipples(
  { list, art, calm }: Frame,
  { x, y }: Figure,
  depth: number,
  widthPx: number,
  clockMs: number,
  alpha: number,
): void {
  const ring = art.badge("fx/ring");
  for (const lead of [0, 0.5]) {
    const age = ((calm ? 0 : clockMs / RIPPLE_MS) + lead) % 1;
    list.flat.add(ring, x, y, depth, (widthPx * (0.7 + age * 0.9)) / ring.width, alpha * (1 - age) * 0.8);
  }
}
