/** Herbs, as clumps of three tufts. They have no dark outline, so that a meadow stays behind the animals in it. */
import { seededRandom, type Random } from "../../random.ts";
import { fill, line } from "../paint.ts";
import { leaf, oval, path, place } from "../shapes.ts";
import { edged, several, tone } from "./tone.ts";

/** Across, down and size, from back to front. */
// prettier-ignore
const TUFTS = [[8.5, -2.6, 0.72], [-9, -0.6, 0.62], [0, 1, 1]];

/** How many leaves a tuft has, how far they fan out, and one of them at a given length. */
const HABITS: readonly { count: number; fan: number; draw: (length: number, share: number, side: number) => string }[] =
  [
    {
      count: 9,
      fan: 36,
      draw: (length, share, side) =>
        fill(path(`M-0.8,0Q-0.9,${-length * 0.7} ${side * 3},${-length}Q0.6,${-length * 0.6} 0.8,0Z`), tone(share)),
    },
    { count: 7, fan: 52, draw: (length, share, side) => edged(leaf(length, 2.1, side * 2), share, share - 0.2, 0.25) },
    { count: 7, fan: 64, draw: (length, share, side) => ribbed(leaf(length * 0.86, 3.9, side), length * 0.7, share) },
    {
      count: 5,
      fan: 58,
      draw: (length, share) =>
        line(`M0,0V${-length / 2}`, tone(0.25), 0.7) + ribbed(oval(0, -length * 0.58, 3, 3.3), length * 0.72, share),
    },
  ];

export function clump(variant: number): string {
  const random = seededRandom(560 + variant);
  return TUFTS.map(([x, y, size]) => place(tuft(variant, random), [x, y], 0, size)).join("");
}

function tuft(habit: number, random: Random): string {
  const { count, fan, draw } = HABITS[habit];
  const leaves = several(count, (index) => {
    // Every other leaf stands behind, taller and darker.
    const behind = Math.ceil(count / 2);
    const isBehind = index < behind;
    const side = ((isBehind ? index * 2 : (index - behind) * 2 + 1) * 2) / (count - 1) - 1;
    const length = (isBehind ? 12 : 9.6) * random(0.88, 1.08) * (1 - Math.abs(side) * 0.16);
    const share = (isBehind ? 0.4 : 0.66) - side * 0.12;
    return place(draw(length, share, side), [side * 1.7, 0], side * fan + random(-5, 5));
  });
  const stalks = [-0.7, 0.1, 0.8].map((side) =>
    place(HABITS[0].draw(random(12, 15), 0.6 - side * 0.15, side), [side * 2, 0], side * 18, 0.8, 1),
  );
  return fill(oval(0.8, 0, 6, 1.8), tone(0.25), 0.3) + (habit > 1 ? stalks.join("") : "") + leaves;
}

function ribbed(shape: string, length: number, share: number): string {
  return edged(shape, share, share - 0.26, 0.3) + line(`M0,${-length * 0.45}V${-length}`, tone(share + 0.2), 0.4);
}

export function sprout(): string {
  const seedLeaf = (degrees: number, share: number): string =>
    place(edged(leaf(4.6, 3), share, 0.15, 0.35), [0, -3.4], degrees);
  return line("M0,0V-3.6", tone(0.25), 0.9) + seedLeaf(58, 0.55) + seedLeaf(-58, 0.75);
}
