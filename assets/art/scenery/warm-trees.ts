/** What stands for a tree in the rainforest, the savanna and the desert. */
import { seededRandom } from "../../random.ts";
import { crescent, fill, line, outline, within } from "../paint.ts";
import { cloud, oval, path, place, tube, type Ball, type Point } from "../shapes.ts";

export function palm(variant: number): string {
  const [x, y] = variant === 0 ? [6, -52] : [-7, -43];
  const stem = `M0,-1Q${-x * 0.3},${y / 2} ${x},${y}`;
  const frond = path("M0,0Q11,-12 25,3L20.5,0.4L20,3.4L16.4,-0.8L15,2.6L12,-1.4L10,2L7.6,-1.2L5.4,1.8L3.6,-0.4Z");
  // From back to front: degrees raised, side, length and colour.
  // prettier-ignore
  const fronds = [[58, 1, 0.75, "#2f7d48"], [62, -1, 0.75, "#4ba04a"], [-34, 1, 0.8, "#256b45"], [-38, -1, 0.8, "#2f7d48"], [24, 1, 0.95, "#429846"], [26, -1, 0.95, "#74bf50"], [-4, 1, 1, "#378a48"], [-6, -1, 1, "#5cb04c"]] as const;
  const crown = fronds.map(([degrees, side, length, colour]) => {
    const shape = place(place(frond, [0, 0], -degrees, length), [x, y], 0, side, 1);
    return outline(shape, "#1a4a38", 0.55) + fill(shape, colour) + crescent(shape, [0.3, 1.4], "#c8ec80", 0.4);
  });
  const nuts = oval(x - 1.6, y + 2.6, 1.9) + oval(x + 1.8, y + 2.8, 1.9);
  return (
    line(stem, "#46301f", 5) +
    line(stem, "#b18a58", 3.8) +
    `<g stroke-dasharray="0.9 3.2" stroke-linecap="butt">${line(stem, "#7a5636", 3.8)}</g>` +
    crown.join("") +
    outline(nuts, "#3b2a24", 0.4) +
    fill(nuts, "#80582f")
  );
}

export function acacia(variant: number): string {
  const random = seededRandom(170 + variant);
  // prettier-ignore
  const pads: Ball[] = variant === 0 ? [[2, -43, 19], [-16, -37, 14], [16, -35, 14]] : [[-5, -39, 20], [15, -29, 13]];
  const limbs = pads.map(([x, y]) => `M0,-1Q1,-12 ${x * 0.2},-16T${x},${y + 2}`).join("");
  const crown = pads.map(([x, y, radius]) => {
    const pad = (drop: number, size: number): string =>
      place(cloud([0, 0, radius * size], 13, random), [x - (1 - size) * 8, y + drop], 0, 1, 0.34);
    const shape = pad(0, 1);
    const light = fill(pad(-1.6, 0.94), "#5f9c3e") + fill(pad(-3, 0.62), "#92c24e");
    return outline(shape, "#27512f", 0.65) + fill(shape, "#3a7238") + within(shape, light);
  });
  return line(limbs, "#3b2a24", 3.6) + line(limbs, "#8f6440", 2.4) + crown.join("");
}

export function cactus(variant: number): string {
  const height = variant === 0 ? 33 : 24;
  // prettier-ignore
  const arms: Point[] = variant === 0 ? [[-8.5, -11], [8.5, -16]] : [[8, -9]];
  const limbs = arms.map(([x, y]) =>
    tube([
      [0, y + 1, 2.4],
      [x * 0.8, y, 2.5],
      [x, y - 3, 2.6],
      [x, y - 10, 2.6],
    ]),
  );
  const body =
    tube([
      [0, -2.4, 3.6],
      [0, -height, 3.8],
    ]) + limbs.join("");
  const ribs = `M-1.3,-2V${-height}M1.3,-2V${-height}${arms.map(([x, y]) => `M${x},${y - 3}v-7`).join("")}`;
  return (
    outline(body, "#24503c", 0.65) +
    fill(body, "#63a860") +
    crescent(body, [-1.8, -0.4], "#1d5450", 0.45) +
    line(ribs, "#2f6c4c", 0.45, 0.7) +
    fill(oval(0.6, -height - 3.8, 1.7, 1.3), "#f48fb0")
  );
}
