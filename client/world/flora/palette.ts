/** The colours that a plant inherits. Every ramp keeps to colours that real plants have. */
import type { PlantLook } from "../../../shared/protocol/flora/look.ts";
import { mixColours, rampColour } from "../maths.ts";

const LIGHT_LEAVES = [0x98ae36, 0x72ab38, 0x54a23e, 0x449e5a, 0x489882];
const DARK_LEAVES = [0x587426, 0x38702c, 0x246634, 0x1e6044, 0x1e585a];
const MEADOW = 0x84c050;
const WAX = 0x8cb4a4;
const BARKS = [0x5c4034, 0x8e6040, 0xa88c68, 0xdcd6c4];
const AUTUMN_LEAVES = [0xe8c040, 0xe5a434, 0xdf822c, 0xd05a2e, 0xb63a38];
const PETALS = [0xe63e3e, 0xf5822e, 0xfad030, 0xf4e468, 0x6ab4fa, 0x948cfa, 0xc47cf2, 0xf474b4];
const FRUITS = [0xd8322e, 0xf08a24, 0xe8b82c, 0x4a56b4, 0x7a3a8c, 0xd83a62];
const CONES = 0xb88448;
const BLUSH = 0xffe6e0;
const WHITE = 0xfffaf4;

export function leafColourOf({ form, leafHue, leafDarkness, leafWax }: PlantLook): number {
  const green = mixColours(rampColour(LIGHT_LEAVES, leafHue), rampColour(DARK_LEAVES, leafHue), leafDarkness);
  // Herbs lie close to the turf in colour, or a meadow would look like a field of cabbages.
  return mixColours(mixColours(green, MEADOW, form === "herb" ? 0.3 : 0), WAX, 0.42 * leafWax * leafWax);
}

export function barkColourOf({ stemColour }: PlantLook): number {
  return rampColour(BARKS, stemColour);
}

/** Each plant turns a shade to one side of its genes. */
export function autumnColourOf({ autumnHue }: PlantLook, random: number): number {
  return rampColour(AUTUMN_LEAVES, autumnHue + (random - 0.5) * 0.24);
}

export function petalColourOf({ form, blossomHue, blossomPaleness }: PlantLook): number {
  const petals = mixColours(rampColour(PETALS, blossomHue), WHITE, blossomPaleness ** 1.5);
  // Vivid spots all over a wood would hide its greens: a tree's blossom is pale, and a conifer's is cones.
  if (form === "conifer") return mixColours(petals, CONES, 0.7);
  return form === "broadleaf" ? mixColours(petals, BLUSH, 0.42) : petals;
}

export function fruitColourOf({ blossomHue }: PlantLook): number {
  return rampColour(FRUITS, blossomHue);
}
