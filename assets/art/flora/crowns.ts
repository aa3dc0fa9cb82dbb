/** The foliage of broadleaves and bushes: heaps of boughs, each lit from the upper left. */
import { seededRandom, type Random } from "../../random.ts";
import { crescent, fill, line, outline, within } from "../paint.ts";
import { cloud, leaf, oval, path, place, reach, type Ball } from "../shapes.ts";
import { edged, several, tone } from "./tone.ts";

/** A patch of foliage that fills a ball. */
type Patch = (ball: Ball, random: Random) => string;

/** Boughs from back to front, in the catalogue's order. */
// prettier-ignore
const HEAPS: readonly (readonly Ball[])[] = [
  [[3, -11, 13], [-12, -5, 12], [16, -1, 11], [-18, 7, 9], [10, 9, 9]],
  [[8, -10, 12], [-8, -10, 12], [19, 0, 9.5], [-19, 0, 10], [0, -1, 12], [16, 9, 9], [-14, 10, 9.5], [2, 11, 9]],
  [[3, -14, 11], [15, -4, 9.5], [-12, -7, 10.5], [-1, -1, 8], [13, 10, 8.5], [-15, 8, 9]],
  [[9, -10, 11], [-3, -14, 11.5], [16, 2, 9.5], [-14, -6, 10], [2, -1, 12], [-16, 7, 9], [10, 12, 9.5], [-5, 12, 9.5]],
  [[0, -19, 8.5], [6, -8, 9], [-7, -4, 9], [10, 5, 9], [-12, 10, 9], [11, 17, 7.5]],
  [[0, -20, 8], [6, -9, 9], [-5, -9, 9.5], [11, 4, 9.5], [-10, 4, 10], [0, 1, 9], [11, 16, 9], [-11, 16, 9], [0, 17, 9.5]],
];
// prettier-ignore
const MOUND: readonly Ball[] = [[4, -5, 7], [-4, -6, 7.5], [10, 2, 6], [-10, 2, 6.5], [4, 4, 6.5], [-3, 5, 6]];

// prettier-ignore
const PINE_PADS: readonly Ball[] = [[-9, 19, 10], [11, 11, 11.5], [-11, 2, 12], [9, -7, 11.5], [-2, -16, 13]];

const scalloped: Patch = ([x, y, radius], random) =>
  several(3, (lobe) => {
    const [across, down] = reach([0, 0], lobe * 120 + random(-110, -70), radius * 0.34);
    return cloud([x + across, y + down * 0.8, radius * 0.76], Math.max(6, Math.round(radius * 0.85)), random, 0.88);
  });

function fringed(length: number, width: number, spacing: number): Patch {
  return ([x, y, radius], random) => {
    const count = Math.max(5, Math.round(radius * spacing));
    const core = Math.max(0.5, radius - length * 0.72);
    const turn = random(0, 360);
    const fringe = several(count, (index) => {
      const degrees = turn + (360 * (index + random(-0.2, 0.2))) / count;
      const [across, down] = reach([0, 0], degrees, core);
      // Leaves hang a little, whichever way they point.
      const droop = across * 2.2 + random(-14, 14);
      return place(leaf(length * random(0.85, 1.1), width), [x + across, y + down * 0.85], degrees + 90 + droop);
    });
    return oval(x, y, core + length * 0.3, (core + length * 0.3) * 0.88) + fringe;
  };
}

export function crown(variant: number): string {
  const heap = variant >> 1;
  const patch = variant % 2 === 0 ? scalloped : fringed(6.4, 4.2, 1.25);
  return heaped(HEAPS[heap], patch, seededRandom(500 + variant), heap < 2 ? 0.72 : 1, heap % 2 === 1);
}

export function pine(): string {
  return heaped(PINE_PADS, fringed(5.4, 2.6, 1.7), seededRandom(530), 0.6, false);
}

export function shrub(variant: number): string {
  const patch = [fringed(4.6, 1.7, 2.6), fringed(3, 2.2, 2.2), fringed(4.4, 3, 1.6), fringed(6.4, 4.6, 1.1)][variant];
  return heaped(MOUND, patch, seededRandom(520 + variant), 1, true);
}

function heaped(boughs: readonly Ball[], patch: Patch, random: Random, flatness: number, isDense: boolean): string {
  const extent = Math.max(...boughs.map(([x, y, radius]) => Math.hypot(x, y) + radius));
  const squashed = (shape: string, y: number): string => place(shape, [0, y * (1 - flatness)], 0, 1, flatness);
  const shapes = boughs.map(([x, y, radius]) => squashed(patch([x, y, radius * 1.08], random), y));
  const painted = boughs.map(([x, y, radius], index) => {
    const sun = -(x * 0.6 + y) / extent;
    const light = (offset: number, size: number): string =>
      squashed(patch([x - radius * offset * 0.75, y - radius * offset, radius * size], random), y);
    const glints = several(3, (glint) => {
      const at = reach([x, y], 195 + glint * 36 + random(0, 20), radius * random(0.4, 0.7));
      return squashed(place(leaf(3, 1.9), at, random(195, 250)), y);
    });
    // Single leaves hang over the edge of each patch of light.
    const strays = (count: number, distance: number): string =>
      several(patch === scalloped ? count : 0, (stray) => {
        const at = reach(
          [x - radius * 0.2, y - radius * 0.25],
          (190 * (stray + random(0, 0.7))) / count - 40,
          radius * distance * random(0.85, 1.1),
        );
        return squashed(place(leaf(random(2.8, 3.6), 2), at, random(150, 220)), y);
      });
    const marks =
      fill(light(0.2, 0.92) + strays(5, 0.82), tone(0.47 + sun * 0.13)) +
      fill(light(0.42, 0.62) + strays(5, 0.44), tone(0.7 + sun * 0.16)) +
      fill(glints, tone(0.86 + sun * 0.2));
    return (
      fill(place(shapes[index], [0.2, 0.5]), tone(0), 0.45) +
      fill(shapes[index], tone(0.25 + sun * 0.08)) +
      within(shapes[index], marks)
    );
  });
  const heart = isDense ? oval(0, 1, extent * 0.5, extent * 0.45) : "";
  return outline(shapes.join("") + heart, tone(0), 0.6) + painted.join("");
}

/** A palm's head. */
export function fronds(): string {
  const frond = path("M0,0Q12,-14 27,3L22,0.6L21.6,4.4L17.6,-0.4L16,3.8L13,-1L10.6,3.2L8,-0.8L5.6,2.6L3.6,0Z");
  // From back to front: degrees raised, length and tone.
  // prettier-ignore
  const pairs = [[62, 0.72, 0.45], [-44, 0.8, 0.22], [30, 0.92, 0.6], [-6, 1, 0.48]];
  return several(8, (index) => {
    const [degrees, length, share] = pairs[index >> 1];
    const side = index % 2 === 0 ? 1 : -1;
    const placed = (markup: string): string => place(place(markup, [0, 0], -degrees, length), [0, 0], 0, side, 1);
    const shape = placed(frond);
    return (
      edged(shape, share - side * 0.08) +
      crescent(shape, [0.3, 1.6], tone(1), 0.5) +
      placed(line("M1,-0.6Q12,-9 25,1.6", tone(0.2), 0.4))
    );
  });
}
