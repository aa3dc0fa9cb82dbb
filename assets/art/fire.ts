/** Flames, in their own colours, and white smoke and glow for the client to tint. */
import { seededRandom } from "../random.ts";
import { fill, glow } from "./paint.ts";
import { cloud, oval, path, place } from "./shapes.ts";

const FLAMES = [
  "M0,2C-6,2 -8.4,-2.6 -7,-7C-6.4,-9 -5.6,-10.6 -5.8,-13C-4.2,-12 -3.4,-10.8 -3,-9.6C-3,-15 1.6,-17 0.6,-23C5.4,-19 5,-14 5,-11.4C5.8,-12 6.2,-13 6.4,-14C9.4,-7 8,2 0,2Z",
  "M0,2C-7,2 -8.6,-4 -6,-9C-3.8,-13.4 -1.6,-16 -2.8,-21.6C1.6,-19 3.2,-14.6 2.8,-10.6C4.2,-11.6 5,-13.4 5,-15.6C8.8,-10 9,2 0,2Z",
  "M0,2C-6,2 -8.6,-3 -6.6,-8.6C-6,-10.6 -4.6,-13 -5,-16C-3,-14.8 -2,-13 -1.6,-11.6C0,-14 3,-15.6 3.2,-20C7.6,-14 4.8,-11 6.6,-7C8,-3 6,2 0,2Z",
];

export function flame(variant: number): string {
  const shape = (at: number): string => path(FLAMES[at % FLAMES.length]);
  return (
    fill(shape(variant), "#f0562b") +
    fill(place(shape(variant), [0, 0.5], 0, 0.76), "#ff9a2e") +
    fill(place(shape(variant + 1), [0, 0.9], 0, 0.5), "#ffd75a") +
    fill(oval(0, -0.6, 1.9, 2.3), "#fff4c2")
  );
}

const BILLOW = cloud([0, 0, 8.6], 8, seededRandom(71), 0.92);

export const SMOKE = glow(oval(0, 0, 11), "#fff", [0.8, 0.7, 0.4, 0]) + glow(BILLOW, "#fff", [0.7, 0.6, 0.45, 0.22]);
export const GLOW = glow(oval(0, 0, 12, 7), "#fff", [1, 0.7, 0.35, 0.12, 0]);
