/** Boulders and pebbles: a few facets, warm in the light and blue in the shade. */
import { crescent, fill, line, outline, within } from "../paint.ts";
import { cloud, oval, path, place, type Point } from "../shapes.ts";
import { seededRandom } from "../../random.ts";

export const SQUAT = {
  edge: "M-13,-1L-11.6,-9Q-9,-13 -5,-15.4L4,-16Q8,-14 10.6,-10L13.4,-1.6Q9,3 2,4Q-7,3.6 -13,-1Z",
  top: "M-14,-9L-6,-7.4L2.6,-8L9,-12.6L6,-20H-10Z",
  shade: "M2.6,-8L9,-12.6L16,-10V6H1.6L4,-2Z",
  cracks: "M-6,-7.4L-7,-3.4L-5.4,-0.6M8,-6L9,-2.6",
};

export const PEAKED = {
  edge: "M-11,-0.6L-9.4,-11Q-6,-18 -2,-21.6L4,-19.6Q8,-14 9.4,-9L11.4,-1Q7,3 0,3.6Q-7,3 -11,-0.6Z",
  top: "M-12,-10L-4.6,-11.6L1.4,-14L5,-21L-4,-25Z",
  shade: "M1.4,-14L5,-21L14,-12V6H0L2.8,-5Z",
  cracks: "M-4.6,-11.6L-4,-7L-6,-3.6M6,-10L5.6,-6",
};

export function boulder(variant: number): string {
  const moss = cloud([-7, -13, 5.4], 8, seededRandom(500), 0.62);
  if (variant === 0) return rock(SQUAT, fill(place(moss, [0.4, 0.9]), "#58863e") + fill(moss, "#86b450"));
  if (variant === 1) return rock(PEAKED) + place(rock(SQUAT), [9, 2.6], 0, 0.4);
  return place(rock(PEAKED), [4, -1.4], 0, 0.9, 0.75) + place(rock(SQUAT), [-5.6, 2], 0, 0.66);
}

export function pebble(variant: number): string {
  const shape = path("M-2.8,0Q-2.6,-2.4 -0.4,-2.8Q2.4,-2.6 2.9,0Q0.2,1.6 -2.8,0Z");
  const stone =
    fill(shape, "#aaa8a0") + crescent(shape, [-1, -0.9], "#6e7482", 0.8) + fill(oval(-0.8, -1.7, 1.1, 0.55), "#d2cec0");
  const put = (at: Point, size: number): string => place(stone, at, 0, size);
  return [
    put([0, 0], 1.1),
    put([-1.4, 0], 0.9) + put([2.8, 1], 0.55),
    put([0.6, -1], 0.65) + put([-2.6, 0.6], 0.5) + put([2.8, 1.2], 0.45),
  ][variant];
}

export function rock({ edge, top, shade, cracks }: typeof SQUAT, growth = ""): string {
  const shape = path(edge);
  return (
    outline(shape, "#434858", 0.65) +
    fill(shape, "#a5a3a2") +
    within(
      shape,
      fill(path(top), "#d3cdbf") + fill(path(shade), "#777c8e") + line(cracks, "#535868", 0.55, 0.7) + growth,
    ) +
    crescent(shape, [0, -1.8], "#39405a", 0.25)
  );
}
