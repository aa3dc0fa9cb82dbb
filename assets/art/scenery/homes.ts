/** A rabbit's burrow, a fox's earth, a wolf's den and a hawk's nest. Each is anchored at its threshold. */
import type { FigureKey } from "../../../shared/content/species/record.ts";
import type { HomePart } from "../../catalogue.ts";
import { seededRandom } from "../../random.ts";
import { crescent, fill, line, outline, within } from "../paint.ts";
import { cloud, leaf, oval, path, place, type Point } from "../shapes.ts";
import { pebble, PEAKED, rock, SQUAT } from "./stones.ts";

const SOIL = { pale: "#e0bf86", plain: "#bd905c", dark: "#8a613e", edge: "#5a3d2c" };
const TURF = { pale: "#93c75a", plain: "#62a548", edge: "#2f6038" };
const DARKNESS = "#261a20";
const TWIGS = { pale: "#e3c284", plain: "#a9793f", dark: "#5e3f26" };

export const HOMES: Record<FigureKey, Record<HomePart, string>> = {
  rabbit: burrow(),
  fox: earth(),
  wolf: den(),
  hawk: nest(),
};

function burrow(): Record<HomePart, string> {
  const mound = path("M-14,1C-13,-5 -8,-8.6 0,-8.8C8,-8.6 13,-5 14,1C10,5.6 -10,5.6 -14,1Z");
  const lip = path("M-9.6,-0.6Q0,5 9.6,-0.6Q11.6,3 7,5Q0,7 -7,5Q-11.6,3 -9.6,-0.6Z");
  return {
    back:
      spoil([1, 2.4], 17, 61) +
      bank(mound, SOIL.plain, turf([-1, -10], 13, 0.36, 62)) +
      fill(oval(0, -0.9, 8, 4.4), SOIL.dark) +
      fill(oval(0, -0.1, 7.2, 3.6), DARKNESS) +
      grass([-11, -3], 1) +
      grass([9, -5.4], 0.8),
    front:
      fill(lip, SOIL.plain) +
      crescent(lip, [0, 1.3], SOIL.pale, 1) +
      fill(oval(-10, 6, 1.2, 0.8) + oval(8, 7, 1.4, 0.9) + oval(12, 5, 0.9, 0.6), SOIL.dark),
  };
}

function earth(): Record<HomePart, string> {
  const mound = path("M-23,1C-22,-12 -12,-21 1,-21C13,-21 22,-11 24,1C14,4.6 -14,4.6 -23,1Z");
  return {
    back:
      spoil([0, 3], 24, 63) +
      bank(mound, "#b97c4c", turf([0, -21], 25, 0.44, 64)) +
      mouth(9.5, 11.5) +
      fill(oval(-15, -4, 1.6, 1) + oval(14, -6, 1.2, 0.8) + oval(18, -2, 1.8, 1.1), SOIL.pale) +
      place(stump(4.4, 7), [7, -17.4]) +
      grass([-16, -11], 1.1) +
      grass([15, -14], 0.9),
    front: grass([-19, 4], 1.1) + place(pebble(1), [18, 6]),
  };
}

function den(): Record<HomePart, string> {
  const moss = fill(cloud([-5, -15, 7], 9, seededRandom(65), 0.55), TURF.pale);
  const bone = path("M-3,-0.7H3V0.7H-3Z") + [-3.2, 3.2].map((x) => oval(x, -0.8, 1.1) + oval(x, 0.8, 1.1)).join("");
  return {
    back:
      spoil([0, 3], 30, 66) +
      place(rock(SQUAT), [0, -5], 0, 1.9, 1.6) +
      mouth(15, 21) +
      place(rock(PEAKED), [-21, 0], 0, 0.95, 1.1) +
      place(rock(PEAKED), [21, -1], 0, 0.9, 1) +
      place(rock(SQUAT, moss), [-1, -21], -4, 1.75, 0.8),
    front:
      place(rock(SQUAT), [28, 4], 0, 0.45) +
      grass([-28, 4], 1.2) +
      place(outline(bone, SOIL.edge, 0.45) + fill(bone, "#fffaec"), [-15, 9], 16),
  };
}

/** On a broken trunk. */
function nest(): Record<HomePart, string> {
  const bowl = path("M-13,-21Q0,-15.6 13,-21Q12,-12 0,-11.6Q-12,-12 -13,-21Z");
  const rim = oval(0, -21, 13, 4.8);
  const bough = "M3,-7Q9,-8 12,-13";
  return {
    back:
      line(bough, SOIL.edge, 3) +
      line(bough, "#94704e", 1.7) +
      stump(4.6, 15) +
      grass([-6, 1.6], 0.9) +
      outline(rim, TWIGS.dark, 0.7) +
      fill(rim, TWIGS.plain) +
      twigs(-23.4, -1.6, 67) +
      fill(oval(0, -20.4, 9.4, 3), TWIGS.dark),
    front:
      outline(bowl, TWIGS.dark, 0.6) +
      fill(bowl, TWIGS.plain) +
      crescent(bowl, [-2, -2], TWIGS.dark, 0.45) +
      twigs(-16, 2.6, 68),
  };
}

/** What has been dug out, or trodden bare. */
function spoil([x, y]: Point, radius: number, seed: number): string {
  return fill(cloud([x, y, radius], 11, seededRandom(seed), 0.36), SOIL.pale, 0.85);
}

function bank(shape: string, colour: string, cap: string): string {
  const shading = crescent(shape, [-3, -1], "#39305a", 0.22);
  return outline(shape, SOIL.edge, 0.55) + fill(shape, colour) + within(shape, cap) + shading;
}

function turf([x, y]: Point, radius: number, flatness: number, seed: number): string {
  const sod = cloud([x, y, radius], 13, seededRandom(seed), flatness);
  return outline(sod, TURF.edge, 0.5) + fill(sod, TURF.plain) + fill(place(sod, [-2, -1.6]), TURF.pale);
}

function mouth(halfWidth: number, height: number): string {
  const top = -height * 1.33;
  const arch = path(`M${-halfWidth},1C${-halfWidth},${top} ${halfWidth},${top} ${halfWidth},1Q0,3.4 ${-halfWidth},1Z`);
  return fill(arch, DARKNESS) + crescent(arch, [0, -3], SOIL.dark, 0.55);
}

function stump(halfWidth: number, height: number): string {
  const [wide, top] = [halfWidth * 1.6, -height];
  const wood = path(
    `M${-wide},1Q${-halfWidth},-1 ${-halfWidth},${top}l2,-2l2,1.6l2.4,-2.6L${halfWidth},${top}Q${halfWidth},-1 ${wide},1Q0,3.4 ${-wide},1Z`,
  );
  const grain = line(`M-1.6,${top + 2}V-1M1.6,${top + 4}V0`, SOIL.edge, 0.5, 0.6);
  return outline(wood, SOIL.edge, 0.6) + fill(wood, "#94704e") + crescent(wood, [-2.6, 0], SOIL.edge, 0.4) + grain;
}

function grass(at: Point, size: number): string {
  const blades = [-34, -8, 22].map((lean) => place(leaf(6.4, 1.9, lean / 20), [lean / 22, 0], lean)).join("");
  return place(outline(blades, TURF.edge, 0.3) + fill(blades, TURF.pale), at, 0, size);
}

/** Laid along a curve that sags by so much. */
function twigs(y: number, sag: number, seed: number): string {
  const random = seededRandom(seed);
  return Array.from({ length: 20 }, (_, twig) => {
    const across = random(-1, 1);
    const at: Point = [across * 12, y - sag * across * across + random(-2, 2) * Math.min(1, Math.abs(sag) / 2.6)];
    const stick = line("M-5,0H5", TWIGS.dark, 1.5) + line("M-5,0H5", twig % 3 === 0 ? TWIGS.plain : TWIGS.pale, 0.8);
    return place(stick, at, -across * sag * 10 + random(-26, 26));
  }).join("");
}
