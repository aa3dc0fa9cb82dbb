/** How a place sounds from the middle of the screen. */
import type { Camera } from "../camera/camera.ts";
import { clamp, mix, smoothstep } from "../maths.ts";
import type { Point } from "../world-view.ts";

const WIDEST_PAN = 0.8;

/**
 * `reach` is how far it carries, where 1 is the screen's edge. It is at full volume in the middle, and fades to
 * nothing there.
 */
export function placeSound(
  { widthPx, heightPx }: Pick<Camera, "widthPx" | "heightPx">,
  screen: Point,
  reach: number,
): { volume: number; pan: number } {
  const across = (2 * screen.x) / widthPx - 1;
  const distance = Math.max(Math.abs(across), Math.abs((2 * screen.y) / heightPx - 1)) / reach;
  const volume = mix(1, 0.5, smoothstep(0.15, 0.85, distance)) * smoothstep(1, 0.85, distance);
  return { volume, pan: clamp(across * 0.65, -WIDEST_PAN, WIDEST_PAN) };
}
