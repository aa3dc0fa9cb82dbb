/** Where water may be. Most of a map is dry, so an hour of moving water looks only at the stretches marked here. */

/** A stretch is this many tiles in a row. */
export const STRETCH_TILES = 16;

/** 1 for each stretch that may hold a spring or any water. Only moving water finds one dry, and clears it. */
export function createReach(tiles: number): Uint8Array {
  return new Uint8Array(Math.ceil(tiles / STRETCH_TILES)).fill(1);
}

export function markReached(reach: Uint8Array, tile: number): void {
  reach[(tile / STRETCH_TILES) | 0] = 1;
}
