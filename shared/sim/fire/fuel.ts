/** What there is to burn, and what the flames leave of it. */
import { countBits, smoothstep } from "../core/maths.ts";
import { burnPlants, fuelAt } from "../flora/burning.ts";
import { grazePlant } from "../plants/growth.ts";
import type { World } from "../world.ts";

const TURF_FUEL = 0.7;
/** With a grass layer, ground that is grazed bare has this much, and each standing patch adds to it. */
const STUBBLE_FUEL = 0.3;
const PATCH_FUEL = 0.175;
/** The turf thins out over this many tiles of height, up to the tree line. */
const THINNING_TILES = 2;

/** From 0 to about 1. */
export function fuelOn(world: World, tile: number): number {
  const { land, rules } = world;
  if (rules.flora === "evolving") return Math.max(fuelAt(world, tile), PATCH_FUEL * countBits(land.grass[tile]));
  const turf = rules.grass === "on" ? STUBBLE_FUEL + PATCH_FUEL * countBits(land.grass[tile]) : TURF_FUEL;
  return turf * smoothstep(land.treeLine, land.treeLine - THINNING_TILES, land.elevation[tile]);
}

/** Grass is gone, fixed plants go back to seed, and the trees of the scenery stand. */
export function consumeFuel(world: World, tiles: ReadonlySet<number>): void {
  const { land, plants, topology } = world;
  for (const tile of tiles) land.grass[tile] = 0;
  if (world.rules.flora === "evolving") return burnPlants(world, (tile) => tiles.has(tile));
  for (let plant = 0; plant < plants.count; plant++) {
    if (tiles.has(topology.tileAt(plants.x[plant], plants.y[plant]))) grazePlant(world, plant, Infinity);
  }
}
