/** Succulents. Only their spines are in the palest tone, so the client can show or hide them. */
import { crescent, fill, line, within } from "../paint.ts";
import { leaf, oval, place, tube, type Point } from "../shapes.ts";
import { edged, several, tone } from "./tone.ts";

export function flesh(variant: number): string {
  return [rosette, barrels, pads, () => column([]), () => column(ARMS)][variant]();
}

// prettier-ignore
const ARMS: readonly Point[] = [[-9.5, -14], [9.5, -20]];

function rosette(): string {
  return [0, -26, 26, -52, 52, -78, 78, -13, 14, -42, 40]
    .map((degrees, index) => {
      const length = index < 7 ? 17 - Math.abs(degrees) * 0.04 : 12;
      const blade = leaf(length, 4.2, degrees * 0.02);
      const tip = line(`M${degrees * 0.02},${-length}v1.6`, tone(1), 0.7);
      const share = (index < 7 ? 0.48 : 0.62) - degrees * 0.001;
      return place(edged(blade, share, 0.05, 0.4) + crescent(blade, [-1.3, 0], tone(0.2), 0.5) + tip, [0, 0], degrees);
    })
    .join("");
}

function swollen(shape: string, ribs: string, spines: readonly Point[]): string {
  const marks = spines.map(([x, y]) => `M${x - 0.7},${y - 0.7}L${x},${y}l0.7,-0.7`).join("");
  return (
    edged(shape, 0.52, 0, 0.55) +
    crescent(shape, [1.3, 0.8], tone(0.7), 1) +
    crescent(shape, [-1.9, -0.5], tone(0.26), 1) +
    within(shape, line(ribs, tone(0.2), 0.45, 0.8)) +
    line(marks, tone(1), 0.55)
  );
}

function barrels(): string {
  const ribs = "M0,-14V1M0,-14Q-7,-8 -3,1M0,-14Q7,-8 3,1";
  const spines = [-11, -7.5, -4].flatMap((y) => [-4.2, -1.4, 1.6, 4.2].map((x): Point => [x * (y < -10 ? 0.7 : 1), y]));
  const barrel = swollen(oval(0, -6.4, 6.4, 7.4), ribs, spines);
  return place(barrel, [7.5, -1], 8, 0.66) + barrel + place(barrel, [-7, 1], -8, 0.5);
}

function pads(): string {
  // prettier-ignore
  const pad = swollen(oval(0, -5.6, 4.4, 6), "", [[-1.6, -8], [1.4, -8.4], [0, -5.4], [-1.8, -3], [1.8, -3.4]]);
  // prettier-ignore
  const joints = [[-6, -17, -8, 0.7], [3, -9, 30, 0.9], [-2, -9, -26, 0.95], [7, -16, 4, 0.66], [4, 0, 58, 0.85], [-3, 0, -60, 0.75], [0, 0.6, 0, 1.05]];
  return joints.map(([x, y, degrees, size]) => place(pad, [x, y], degrees, size)).join("");
}

function column(arms: readonly Point[]): string {
  // prettier-ignore
  const limbs = arms.map(([x, y]) => tube([[0, y + 1, 2.6], [x * 0.8, y, 2.7], [x, y - 3, 2.9], [x, y - 12, 2.9]]));
  // prettier-ignore
  const stem = (top: number): string => tube([[0, -2.8, 3.8], [0, top, 4.2]]);
  const rows = (x: number, from: number, count: number): Point[] =>
    Array.from({ length: count }, (_, row) => [x + (row % 2 === 0 ? -1.3 : 1.3), from - row * 2.8]);
  const ribs = `M-1.4,-2V-39M1.4,-2V-39${arms.map(([x, y]) => `M${x},${y - 3}v-10`).join("")}`;
  const spines = [...rows(0, -4, 13), ...arms.flatMap(([x, y]) => rows(x, y - 3, 4))];
  const young = several(arms.length === 0 ? 2 : 0, (side) =>
    place(
      swollen(stem(-20 - side * 10), "M0,-2V-30", rows(0, -4, 6 + side * 3)),
      [side * 11 - 5.5, -1],
      side * 10 - 6,
      0.8,
    ),
  );
  return fill(oval(1, 0, 6, 1.8), tone(0), 0.3) + young + swollen(stem(-37) + limbs.join(""), ribs, spines);
}
