/** The colours that a plant inherits. Every ramp keeps to colours that real plants have. */
import type { PlantLook } from "../../../shared/protocol/flora/look.ts";
import { mixColours, rampColour } from "../maths.ts";

const LIGHT_LEAVES = [0xb0be38, 0x8cc03a, 0x68b63e, 0x4cae54, 0x48a484];
const DARK_LEAVES = [0x628026, 0x42822a, 0x2c7a30, 0x1e6c40, 0x1c605a];
const MEADOW = 0x84c050;
const WAX = 0x8cb4a4;
const BARKS = [0x5c4034, 0x8e6040, 0xa88c68, 0xdcd6c4];
const AUTUMN_LEAVES = [0xe8c040, 0xe5a434, 0xdf822c, 0xd05a2e, 0xb63a38];
/** White lies between yellow and blue, whose plain mixture is grey. */
// prettier-ignore
const PETALS = [0xe0303c, 0xea4434, 0xf45c38, 0xfa7430, 0xff9424, 0xffc020, 0xffe040, 0xfffdf0, 0x6ab4fa, 0x948cfa, 0xd27cf2, 0xfa78c0, 0xf45c94];
const FRUITS = [0xd8322e, 0xf08a24, 0xe8b82c, 0x4a56b4, 0x7a3a8c, 0xd83a62];
const CONES = 0xb88448;
const BLUSH = 0xffe6e0;
const WHITE = 0xfffaf4;

export function leafColourOf({ form, leafHue, leafDarkness, leafWax }: PlantLook): number {
  const green = mixColours(rampColour(LIGHT_LEAVES, leafHue), rampColour(DARK_LEAVES, leafHue), leafDarkness);
  // Herbs lie close to the turf in colour, or a meadow would look like a field of cabbages.
  return mixColours(mixColours(green, MEADOW, form === "herb" ? 0.3 : 0), WAX, 0.4 * leafWax ** 4);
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
  return form === "broadleaf" ? mixColours(petals, BLUSH, 0.25) : petals;
}

export function fruitColourOf({ blossomHue }: PlantLook): number {
  return rampColour(FRUITS, blossomHue);
}
