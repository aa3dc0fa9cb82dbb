/** Highlands: lochs in the glens, ridges between them that only a flier can cross, and a few peaks that none can. */
import { length, smoothstep } from "../core/maths.ts";
import type { Land } from "./land.ts";
import { layeredNoise, noise } from "./noise.ts";
import { fitProfile, type Profile } from "./profile.ts";

const GLEN_SPACING_TILES = 44;
const RIDGE_SPACING_TILES = 52;
const CRAG_SPACING_TILES = 13;

const PROFILE: Profile = [
  [0, 0],
  [0.04, 0.15],
  [0.15, 0.205],
  [0.55, 0.33],
  [0.72, 0.43],
  [0.76, 0.487],
  [0.9, 0.63],
  [0.96, 0.75],
  [0.99, 0.872],
  [1, 1],
];

/** Gives each tile a height from 0 to 1. */
export function shapeHighlands({ topology, elevation }: Land, seed: number): void {
  const { width, height } = topology;
  for (let y = 0, tile = 0; y < height; y++) {
    for (let x = 0; x < width; x++, tile++) {
      const glens = layeredNoise(seed, x / GLEN_SPACING_TILES + 0.37, y / GLEN_SPACING_TILES + 0.61, 3);
      const crest = length(
        layeredNoise(seed + 20, x / RIDGE_SPACING_TILES + 0.2, y / RIDGE_SPACING_TILES + 0.7, 2),
        0.06,
      );
      const crags = 1 + 0.3 * noise(seed + 30, x / CRAG_SPACING_TILES, y / CRAG_SPACING_TILES);
      // The highest ground lies away from the viewer, where it hides the least.
      const far = smoothstep(0.75, 0.1, (x / width + y / height) / 2);
      elevation[tile] = 0.5 * glens + (0.25 + 0.75 * far) * crags * smoothstep(0.42, -0.1, crest) + 0.35 * far * far;
    }
  }
  fitProfile(elevation, PROFILE);
}
