/** Broadleaf trees: boughs of foliage heaped on a forked trunk. */
import { seededRandom, type Random } from "../../random.ts";
import { crescent, fill, line, mix, outline, within } from "../paint.ts";
import { cloud, leaf, oval, path, place, reach, type Ball } from "../shapes.ts";

interface Foliage {
  deep: string;
  shade: string;
  body: string;
  lit: string;
  glint: string;
}

const OAK: Foliage = { deep: "#1d4a39", shade: "#2b6c43", body: "#47953f", lit: "#7cbe4a", glint: "#b9e06c" };
const LIME: Foliage = { deep: "#27512f", shade: "#3d7a3a", body: "#64a53c", lit: "#9bcb4c", glint: "#d5ea7c" };
const ALDER: Foliage = { deep: "#18443c", shade: "#23634a", body: "#368a4e", lit: "#63b45c", glint: "#a3dc80" };
const AMBER: Foliage = { deep: "#66452a", shade: "#a06e34", body: "#d09c3e", lit: "#ecc458", glint: "#fbe896" };

// Boughs, from back to front.
// prettier-ignore
const ROUND: readonly Ball[] = [[12, -56, 13], [-3, -61, 14], [19, -41, 11.5], [-16, -51, 12], [3, -45, 14], [-19, -36, 11], [11, -31, 11], [-6, -32, 10.5]];
// prettier-ignore
const TALL: readonly Ball[] = [[1, -67, 12], [11, -54, 12], [-9, -55, 13], [15, -38, 11], [-14, -39, 12], [2, -44, 12], [6, -29, 10], [-7, -29, 9]];
// prettier-ignore
const SPREADING: readonly Ball[] = [[7, -56, 13], [-9, -55, 12], [20, -44, 11], [-20, -42, 11.5], [0, -43, 13], [18, -33, 10], [4, -32, 9], [-13, -31, 10.5]];

const TREES: readonly { boughs: readonly Ball[]; foliage: Foliage; isBirch?: boolean }[] = [
  { boughs: ROUND, foliage: OAK },
  { boughs: TALL, foliage: LIME, isBirch: true },
  { boughs: SPREADING, foliage: ALDER },
  { boughs: SPREADING, foliage: LIME },
  { boughs: TALL, foliage: OAK },
  { boughs: ROUND, foliage: AMBER },
];

export function broadleaf(variant: number): string {
  const { boughs, foliage, isBirch = false } = TREES[variant];
  const random = seededRandom(100 + variant);
  const shapes = boughs.map(([x, y, radius]) =>
    cloud([x + random(-1.5, 1.5), y + random(-1.5, 1.5), radius * 1.06], Math.round(radius), random, 0.88),
  );
  const crown = shapes.join("") + oval(0, -40, 17, 14);
  const painted = boughs.map((bough, index) => paintBough(shapes[index], bough, foliage, random));
  return trunk(isBirch) + outline(crown, foliage.deep, 0.7) + painted.join("");
}

function paintBough(
  shape: string,
  [x, y, radius]: Ball,
  { deep, shade, body, lit, glint }: Foliage,
  random: Random,
): string {
  // 1 at the crown's upper left, 0 at its lower right.
  const sun = 0.5 - (x * 0.7 + (y + 44)) / 46;
  const patch = (offset: number, size: number, lobes: number): string =>
    cloud([x - radius * offset * 0.8, y - radius * offset, radius * size], lobes, random, 0.82);
  const leaves = (count: number, from: number, to: number, distance: number): string =>
    Array.from({ length: count }, (_, index) => {
      const at = reach(
        [x, y],
        from + ((to - from) * (index + random(0, 0.7))) / count,
        radius * distance * random(0.6, 1.1),
      );
      return place(leaf(random(2.4, 3.4), 1.8), at, random(195, 250));
    }).join("");
  const [middle, light] = [mix(shade, body, 0.55 + sun), mix(body, lit, 0.2 + sun)];
  return (
    fill(place(shape, [0.2, 0.4]), deep, 0.45) +
    fill(shape, mix(deep, shade, 0.7 + sun)) +
    within(
      shape,
      fill(patch(0.2, 0.95, 11) + leaves(4, 0, 130, 0.7), middle) +
        fill(patch(0.42, 0.64, 9) + leaves(4, -50, 170, 0.36), light) +
        fill(leaves(4, 190, 290, 0.72), mix(lit, glint, sun), Math.min(1, Math.max(0.2, sun + 0.3))),
    )
  );
}

function trunk(isBirch: boolean): string {
  const shape = place(
    path(
      "M-7,0.6Q-3.4,-1.6 -3.2,-8Q-3,-15 -10,-27L-6,-29Q-2,-22 0,-19Q2,-23 6,-29L10,-27Q3.2,-16 3.2,-8Q3.4,-1.6 7,0.8Q4,1.6 2.4,0.8Q0.6,3 -1.6,1Q-4,1.8 -7,0.6Z",
    ),
    [0, 0],
    0,
    isBirch ? 0.72 : 1,
    1,
  );
  const bark = isBirch
    ? line("M-3,-4h2.4M0.6,-8h2.4M-3,-11.5h2M0,-15h3", "#4b4448", 0.9)
    : line("M-0.8,-1Q-0.2,-5 -1,-9M1,-8Q0.8,-12 2,-16", "#4f3324", 0.55, 0.7);
  return (
    outline(shape, "#3b2a24", 0.65) +
    fill(shape, isBirch ? "#eee8d8" : "#926240") +
    crescent(shape, [-2.4, 0], "#2c2440", 0.35) +
    within(shape, bark + fill(oval(2, -24, 14, 9), "#1c2a30", 0.4))
  );
}
