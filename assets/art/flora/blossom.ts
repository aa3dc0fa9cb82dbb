/** Flowers and fruit. Only stalks are in the palest tone, which the client colours as the leaves. */
import { seededRandom } from "../../random.ts";
import { fill, line } from "../paint.ts";
import { oval, path, place, reach, type Point } from "../shapes.ts";
import { edged, several, tone } from "./tone.ts";

const PETALS = several(5, (petal) => oval(...reach([0, 0], petal * 72 - 90, 1.25), 0.85));
const BELL = path("M-1.5,1.3Q-0.9,0.6 -1,-0.5Q0,-2 1,-0.5Q0.9,0.6 1.5,1.3Q0,1.9 -1.5,1.3Z");

/** A star, a cup, bells and a spike, each about four across. */
const HEADS = [
  edged(PETALS, 0.56, 0.28, 0.22) + fill(oval(0, 0, 0.62), tone(0.12)),
  edged(path("M-1.9,-1.7L-0.8,-0.9L0,-2.1L0.8,-0.9L1.9,-1.7Q2.1,1.7 0,1.7T-1.9,-1.7Z"), 0.46, 0.24, 0.22) +
    fill(oval(-0.5, 0.2, 0.8, 1.1), tone(0.66)),
  place(edged(BELL, 0.44, 0.24, 0.22), [1.1, 0.9], -18, 0.85) + place(edged(BELL, 0.6, 0.26, 0.22), [-0.8, -0.7], 14),
  several(4, (step) => edged(oval(0, 1.6 - step * 1.45, 1.4 - step * 0.26, 0.95), 0.42 + step * 0.08, 0.26, 0.2)),
];

// prettier-ignore
const STALKS: readonly (readonly Point[])[] = [
  [[9, -12], [-3.4, -12.6], [1, -15], [-9.5, -9], [4.4, -10.4], [12, -8.4], [-1, -8]],
  [[9, -11], [-2, -14], [-9, -8], [3, -8.6]],
];

export function flowers(variant: number): string {
  const tops = STALKS[variant % 2];
  const stalks = tops.map(([x, y]) => `M${x * 0.8},${y * 0.35}Q${x * 0.85},${y * 0.7} ${x},${y}`).join("");
  const heads = tops.map((top) => place(HEADS[variant >> 1], top, top[0], variant % 2 === 0 ? 0.8 : 1.25));
  return line(stalks, tone(1), 0.55) + heads.join("");
}

/** Evenly through a disc of radius 14, as a sunflower's seeds lie. */
function scattered(markup: string, count: number, size: number): string {
  const random = seededRandom(590 + count);
  return several(count, (index) => {
    const at = reach([0, 0], index * 137.5 + random(-14, 14), 14 * Math.sqrt((index + 0.5) / count));
    return place(markup, at, random(-16, 16), size * random(0.85, 1.1));
  });
}

export function blossom(variant: number): string {
  return variant % 2 === 0 ? scattered(HEADS[variant >> 1], 17, 0.72) : scattered(HEADS[variant >> 1], 11, 1.15);
}

export function berries(variant: number): string {
  const berry = edged(oval(0, 0, 1.3), 0.46, 0.08, 0.3) + fill(oval(-0.4, -0.45, 0.45), tone(0.85));
  return variant === 0 ? scattered(berry, 6, 0.9) : scattered(berry, 10, 1.1);
}
