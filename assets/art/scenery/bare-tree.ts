/** Broadleaf trees in winter: forking limbs that fill the shape of the summer's crown, with or without snow on them. */
import { seededRandom, type Random } from "../../random.ts";
import { fill, line, outline } from "../paint.ts";
import { oval, path, reach, type Point } from "../shapes.ts";

interface Limb {
  from: Point;
  bend: Point;
  to: Point;
  width: number;
}

const TREES = [
  { forks: [-120, -92, -62], length: 19, bark: "#7d5639", lit: "#a87a50" },
  { forks: [-106, -89, -73], length: 22, bark: "#cfc8ba", lit: "#f6f1e4" },
  { forks: [-130, -102, -76, -50], length: 17.5, bark: "#75523b", lit: "#a07652" },
];
const INK = "#43302a";

export function bareTree(variant: number, isSnowy = false): string {
  const { forks, length, bark, lit } = TREES[variant];
  const random = seededRandom(150 + variant);
  const trunk: Limb = { from: [0, -2], bend: [-0.8, -10], to: [0, -18], width: 5 };
  const limbs = [trunk, ...forks.flatMap((degrees) => grow(trunk.to, degrees, length, 3.1, random))];
  const stroke = (colour: string, widthOf: (width: number) => number, shift: Point, chosen = limbs): string =>
    chosen.map((limb) => line(curveOf(limb, shift), colour, widthOf(limb.width))).join("");
  const roots = path("M-6,0.6Q-2.6,-1.4 -2.4,-7H2.4Q2.6,-1.4 6,0.8Q0,2.2 -6,0.6Z");
  const stout = limbs.filter(({ width }) => width > 1);
  const level = stout.filter(({ from, to }) => Math.abs(to[0] - from[0]) > 0.35 * Math.abs(to[1] - from[1]));
  const snow =
    stroke("#b4c9e2", (width) => width * 0.6 + 1.5, [0, -1.2], level) +
    stroke("#fbfdff", (width) => width * 0.6 + 1.1, [-0.1, -1.6], level) +
    fill(oval(0, 0.8, 7.5, 2.2) + oval(0, -21, 2.6, 1.6), "#f4f8ff");
  return (
    outline(roots, INK, 0.55) +
    stroke(INK, (width) => width + Math.min(1.1, width * 0.5), [0, 0]) +
    fill(roots, bark) +
    stroke(bark, (width) => width, [0, 0], stout) +
    stroke(
      lit,
      (width) => width * 0.35,
      [-0.7, 0],
      stout.filter(({ width }) => width > 2),
    ) +
    (isSnowy ? snow : "")
  );
}

function grow(from: Point, degrees: number, length: number, width: number, random: Random): Limb[] {
  const to = reach(from, degrees, length * random(0.88, 1.1));
  const limb = { from, bend: reach(from, degrees + (degrees + 90) * 0.3 + random(-12, 12), length / 2), to, width };
  if (width < 0.8) return [limb];
  const upward = degrees - (degrees + 90) * 0.12;
  const shoots = [-1, 1].map((side) => grow(to, upward + side * random(16, 34), length * 0.68, width * 0.6, random));
  return [limb, ...shoots.flat()];
}

function curveOf({ from, bend, to }: Limb, [across, down]: Point): string {
  const [start, middle, end] = [from, bend, to].map(([x, y]) => `${x + across},${y + down}`);
  return `M${start}Q${middle} ${end}`;
}
