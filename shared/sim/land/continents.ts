/** The landform of a planet: continents in an ocean, with broad plains and chains of mountains. */
import { clamp, length, smoothstep } from "../core/maths.ts";
import type { Land } from "./land.ts";
import { fitProfile, type Profile } from "./profile.ts";
import { onSphere, sphereNoise } from "./sphere-noise.ts";
import { centreX, centreY } from "./topology.ts";

/** At the preset's sea level of 0.2, the ocean has 58% of the map. */
const PROFILE: Profile = [
  [0, 0],
  [0.42, 0.11],
  [0.58, 0.2],
  [0.8, 0.29],
  [0.92, 0.43],
  [0.98, 0.7],
  [1, 1],
];

const TILES_ROUND_PER_CRAG = 512 / 6;

/** Gives each tile a height from 0 to 1. */
export function shapeContinents({ topology, elevation }: Land, seed: number): void {
  // Crags are sized in tiles, or on a small planet they would be needles.
  const cragsPerRadius = topology.width / TILES_ROUND_PER_CRAG;
  const layers = clamp(Math.round(Math.sqrt(topology.width) / 3.8), 2, 6);
  for (let tile = 0; tile < elevation.length; tile++) {
    const place = onSphere(topology, centreX(topology, tile), centreY(topology, tile));
    // The poles lean to sea, since a flat map stretches whatever lies there.
    const polar = place.z * place.z;
    const plates = sphereNoise(seed, place, 1.25, layers) - 0.3 * polar * polar * polar;
    const inland = smoothstep(-0.05, 0.25, plates);
    const range = inland > 0 ? smoothstep(0.3, -0.04, length(sphereNoise(seed + 20, place, 1.5, 2), 0.03)) : 0;
    const crags = range > 0 ? 1 - length(sphereNoise(seed + 30, place, cragsPerRadius, 3), 0.04) : 0;
    elevation[tile] = plates + 0.7 * inland * range * crags * crags * crags;
  }
  fitProfile(elevation, PROFILE);
}
