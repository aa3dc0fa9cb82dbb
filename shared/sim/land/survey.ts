/** A survey finds the regions that can be walked and the shores that can be drunk from. It reads only `footing`. */
import { Footing, NO_REGION, type Land } from "./land.ts";
import { centreX, centreY, NO_TILE, SIDES, STEP_X, STEP_Y } from "./topology.ts";

export function surveyLand(land: Land): void {
  if (land.surveyed) return;
  const { topology, footing, region } = land;
  const queue = new Int32Array(footing.length);
  region.fill(NO_REGION);
  land.shoreTiles = [];
  let regions = 0;
  for (let tile = 0; tile < footing.length; tile++) {
    if ((footing[tile] & Footing.walkable) !== 0 && region[tile] === NO_REGION)
      floodRegion(land, tile, ++regions, queue);
  }
  const shoreX = Float64Array.from(land.shoreTiles, (tile) => centreX(topology, tile));
  const shoreY = Float64Array.from(land.shoreTiles, (tile) => centreY(topology, tile));
  land.shoreGrid.fill(shoreX.length, shoreX, shoreY);
  land.surveyed = true;
}

function floodRegion(land: Land, start: number, label: number, queue: Int32Array): void {
  const { topology, footing, region, shoreTiles } = land;
  const { width } = topology;
  region[start] = label;
  queue[0] = start;
  for (let next = 0, queued = 1; next < queued; next++) {
    const tile = queue[next];
    const column = tile % width;
    // Away from the edges every topology is a plain grid, and this loop runs for each tile after each edit.
    const isInland = column > 0 && column < width - 1 && tile >= width && tile < footing.length - width;
    let isShore = false;
    for (let side = 0; side < SIDES; side++) {
      const neighbour = isInland
        ? tile + STEP_X[side] + STEP_Y[side] * width
        : topology.tileAt(column + STEP_X[side], centreY(topology, tile) + STEP_Y[side]);
      if (neighbour === NO_TILE) continue;
      if ((footing[neighbour] & Footing.wet) !== 0) isShore = true;
      if (region[neighbour] !== NO_REGION || (footing[neighbour] & Footing.walkable) === 0) continue;
      region[neighbour] = label;
      queue[queued++] = neighbour;
    }
    if (isShore && (footing[tile] & Footing.wet) === 0) shoreTiles.push(tile);
  }
}

/** The tiles of each region, by its label. */
export function regionSizes(land: Land): number[] {
  surveyLand(land);
  const sizes = [0];
  for (const label of land.region) if (label !== NO_REGION) sizes[label] = (sizes[label] ?? 0) + 1;
  return sizes;
}

/** The label of the region with the most tiles, or NO_REGION if nothing can be walked on. */
export function largestRegion(land: Land): number {
  const sizes = regionSizes(land);
  return sizes.reduce((best, size, label) => (size > sizes[best] ? label : best), NO_REGION);
}
