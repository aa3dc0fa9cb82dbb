/** Heaped clouds, lit from the upper left. They are white, and the client greys them as they thicken. */
import { seededRandom } from "../random.ts";
import { fill, within } from "./paint.ts";
import { cloud, oval, type Ball } from "./shapes.ts";

// Heaps, from back to front.
// prettier-ignore
const CLOUDS: readonly (readonly Ball[])[] = [
  [[-2, -12, 16], [15, -5, 13], [-18, -3, 12], [28, 3, 8], [-30, 4, 7], [12, 4, 10], [-7, 3, 12]],
  [[9, -10, 14], [-11, -7, 13], [23, 0, 10], [-25, 2, 9], [33, 5, 5], [-10, 5, 9], [7, 4, 11]],
  [[-10, -11, 15], [8, -5, 11], [-24, 1, 10], [21, 1, 9], [31, 5, 6], [-9, 4, 11], [9, 6, 8]],
];

export function heapedCloud(variant: number): string {
  const random = seededRandom(600 + variant);
  const heaps = CLOUDS[variant].map(([x, y, radius]) => {
    const shape = cloud([x, y, radius], 8, random, 0.86);
    const light = (offset: number, size: number, colour: string): string =>
      fill(cloud([x - radius * offset * 0.7, y - radius * offset, radius * size], 7, random, 0.86), colour);
    return fill(shape, "#d3e0f0") + within(shape, light(0.2, 1.02, "#ecf2fa") + light(0.42, 0.86, "#fff"));
  });
  return fill(oval(0, 7, 35, 8), "#c6d5ea") + heaps.join("");
}
