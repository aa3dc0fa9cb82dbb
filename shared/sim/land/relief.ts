/** The bare shape of new land, before it has lakes or trees. */
import type { Rules } from "../../content/rules.ts";
import { elevationOf, hasBands } from "../../protocol/maps/bands.ts";
import { length, smoothstep } from "../core/maths.ts";
import { shapeContinents } from "./continents.ts";
import { shapeHighlands } from "./highlands.ts";
import type { Land } from "./land.ts";
import { layeredNoise, noise } from "./noise.ts";

const HILL_SPACING_TILES = 56;
const RIDGE_SPACING_TILES = 34;
const MOUNTAIN_DEPTH_TILES = 62;

export function shapeRelief(land: Land, rules: Rules, seed: number): void {
  const { elevation } = land;
  if (rules["world.shape"] === "planet") shapeContinents(land, seed);
  else if (rules["world.landform"] === "highlands") shapeHighlands(land, seed);
  else shapeHills(land, rules, seed);
  const lowest = elevation.reduce((least, height) => Math.min(least, height));
  const highest = elevation.reduce((most, height) => Math.max(most, height));
  const scale = rules["world.relief"] / (highest - lowest);
  const sea = rules["world.seaLevel"] * rules["world.relief"];
  // Rounding must not lift the summit over a rock line at the very top.
  const summit = hasBands(rules) ? elevationOf(1, rules) : Infinity;
  for (let tile = 0; tile < elevation.length; tile++) {
    elevation[tile] = Math.min(summit, (elevation[tile] - lowest) * scale - sea);
  }
}

function shapeHills({ topology, elevation }: Land, rules: Rules, seed: number): void {
  const { width, height } = topology;
  for (let y = 0, tile = 0; y < height; y++) {
    for (let x = 0; x < width; x++, tile++) {
      const hills = layeredNoise(seed, x / HILL_SPACING_TILES + 0.37, y / HILL_SPACING_TILES + 0.61, 3);
      elevation[tile] = rules["world.landform"] === "valley" ? 0.24 * hills + mountains(seed, x, y, width) : hills;
    }
  }
}

/** Peaks along the two far edges, where they hide nothing from the viewer, and low hills along the near ones. */
function mountains(seed: number, x: number, y: number, side: number): number {
  const depth = Math.min(MOUNTAIN_DEPTH_TILES, side / 4);
  const spur = 0.25 * depth * noise(seed + 10, x / 40, y / 40);
  const rise = (fromEdge: number): number => smoothstep(depth, -0.1 * depth, fromEdge + spur);
  const far = Math.min(1.15, length(rise(x), rise(y)));
  const near = Math.max(rise(side - x), rise(side - y));
  const ridges = 1 - length(layeredNoise(seed + 20, x / RIDGE_SPACING_TILES, y / RIDGE_SPACING_TILES, 3), 0.05);
  return far * (0.45 + 0.55 * ridges * ridges) + 0.1 * near;
}
