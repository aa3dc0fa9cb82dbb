/** What rabbits eat: a sprout, then a clump in bud, then a tall one in flower. Outlined, unlike decoration. */
import { seededRandom, type Random } from "../../random.ts";
import { fill, line, outline } from "../paint.ts";
import { leaf, oval, path, place, reach, type Point } from "../shapes.ts";

const LEAF_INK = "#1d4a2c";

// prettier-ignore
const BUDS: readonly (readonly Point[])[] = [
  [[-3.4, -9.5], [2.6, -11]],
  [[-4.6, -8.4], [0, -11.5], [4.4, -8.8]],
  [[-1.8, -11.4], [3.8, -9]],
];

// prettier-ignore
const FLOWERS: readonly (readonly Point[])[] = [
  [[0.4, -17.5], [-5.6, -12.6], [5.6, -11.6]],
  [[-2.8, -17], [4.4, -13.6]],
  [[2.4, -17.6], [-4.6, -14.4], [5.4, -9.8]],
];

export function plantSeed(variant: number): string {
  const lean = variant === 0 ? -0.5 : 0.6;
  const stem = `M0,0Q0,-1.6 ${lean},-3`;
  const pair = (variant === 0 ? [-58, 48] : [-66, 4, 68])
    .map((degrees) => place(leaf(4, 2.6), [lean, -2.6], degrees))
    .join("");
  return (
    fill(oval(0, 0.1, 2.4, 1.1), "#7a5a38") +
    line(stem, LEAF_INK, 1.7) +
    outline(pair, LEAF_INK, 0.5) +
    line(stem, "#a5e060", 0.7) +
    fill(pair, "#b4ec6a")
  );
}

export function plantGrowing(variant: number): string {
  const bud = path("M0,1.6C-2.4,1 -2,-1.6 0,-3C2,-1.6 2.4,1 0,1.6Z");
  const head =
    outline(bud, "#6d5216", 0.5) +
    fill(bud, "#ffd84a") +
    fill(oval(-0.5, -0.8, 0.5, 1), "#fff6b8") +
    fill(path("M-1.7,0.2L0,1L1.7,0.2Q1.4,2 0,2Q-1.4,2 -1.7,0.2Z"), "#4c9e3c");
  return plant(BUDS[variant], head, [-26, 28, -68, 70], 7.4, seededRandom(300 + variant));
}

export function plantMature(variant: number): string {
  const petals = [0, 1, 2, 3, 4].map((petal) => oval(...reach([0, 0], petal * 72 - 90, 2), 1.55)).join("");
  const head =
    outline(petals, "#452a78", 0.55) +
    fill(petals, "#a874f0") +
    fill(oval(-1.9, -0.8, 1.1) + oval(-0.1, -2.2, 1.1), "#cba6ff") +
    fill(oval(0, 0, 1.6), "#7d4bd0") +
    fill(oval(0, 0, 1), "#ffe98a");
  return plant(FLOWERS[variant], head, [0, -32, 34, -58, 60, -88, 90], 10.4, seededRandom(310 + variant));
}

function plant(
  tops: readonly Point[],
  head: string,
  leafAngles: readonly number[],
  leafLength: number,
  random: Random,
): string {
  const stems = tops.map(([x, y]) => `M0,-1Q${x * 0.3},${y * 0.6} ${x},${y}`).join("");
  const leaves = leafAngles.map((angle) => {
    const length = leafLength * random(0.9, 1.05) * (1 - Math.abs(angle) / 500);
    const shape = leaf(length, length * 0.46);
    const litHalf = path(`M0,0C${-length * 0.3},${-length * 0.25} ${-length * 0.3},${-length * 0.75} 0,${-length}Z`);
    const [shade, light] = angle < 10 ? ["#4fae48", "#8fdc5c"] : ["#368f45", "#66c24e"];
    const painted =
      outline(shape, LEAF_INK, 0.5) +
      fill(shape, shade) +
      fill(place(litHalf, [0, 0], 0, angle < 0 ? -1 : 1, 1), light);
    return place(painted, [0, -0.4], angle + random(-6, 6));
  });
  const heads = tops.map((top) => place(head, top, top[0] * 4, random(0.92, 1.05)));
  return line(stems, LEAF_INK, 1.6) + line(stems, "#6cc04c", 0.7) + leaves.join("") + heads.join("");
}
