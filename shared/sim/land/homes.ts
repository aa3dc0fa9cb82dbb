/** The dry tiles on which a new world's life starts. */
import { HOME_STEPS } from "../../protocol/maps/founders.ts";
import { depthOf, type Land } from "./land.ts";
import { largestRegion, regionSizes } from "./survey.ts";
import { centreX, centreY, NO_TILE, SIDES, STEP_X, STEP_Y } from "./topology.ts";

/** An island is settled if it is at least this share of the largest. */
const LEAST_ISLAND = 0.2;

/** The mainland, below the tree line if any of it is. */
export function findMainland(land: Land): Int32Array {
  const mainland = largestRegion(land);
  const all = new Int32Array(land.open.length).map((_, tile) => tile);
  const walkable = all.filter(
    (tile) => land.open[tile] === 1 && land.region[tile] === mainland && depthOf(land, tile) === 0,
  );
  const lowland = walkable.filter((tile) => land.elevation[tile] < land.treeLine);
  return lowland.length > 0 ? lowland : walkable;
}

/**
 * For land with bands, whose sea may cut it into islands or lie all on one side: the ground near the water, on each
 * of the larger lands that has any. With no water, it is the mainland.
 */
export function findCoasts(land: Land): Int32Array {
  const sizes = regionSizes(land);
  const { topology, open, region, shoreTiles } = land;
  if (shoreTiles.length === 0) return findMainland(land);
  const largest = shoreTiles.reduce((most, tile) => Math.max(most, sizes[region[tile]]), 0);
  const isHome = new Uint8Array(open.length);
  let front = shoreTiles.filter((tile) => sizes[region[tile]] >= largest * LEAST_ISLAND);
  for (const tile of front) isHome[tile] = 1;
  for (let steps = 0; steps < HOME_STEPS; steps++) {
    const next: number[] = [];
    for (const tile of front) {
      for (let side = 0; side < SIDES; side++) {
        const near = topology.tileAt(centreX(topology, tile) + STEP_X[side], centreY(topology, tile) + STEP_Y[side]);
        if (near === NO_TILE || open[near] === 0 || isHome[near] === 1) continue;
        isHome[near] = 1;
        next.push(near);
      }
    }
    front = next;
  }
  return new Int32Array(open.length)
    .map((_, tile) => tile)
    .filter((tile) => isHome[tile] === 1 && depthOf(land, tile) === 0);
}
