/** Making the waters of new land fit to flow: each is level, and either is the sea or has a rim that holds it. */
import { bankHeightAt } from "./ponds.ts";
import { levelOf, markEdited, type Land } from "./land.ts";
import { SIDES, tileBeside } from "./topology.ts";

/** No tile becomes wet or dry. With `hasSea`, whatever reaches down to the sea's level is the sea. */
export function sealBasins(land: Land, hasSea: boolean): void {
  const { topology, elevation, water, sea } = land;
  const isSeen = new Uint8Array(water.length);
  const rim: number[] = [];
  for (let start = 0; start < water.length; start++) {
    if (water[start] === 0 || isSeen[start] === 1) continue;
    const tiles = [start];
    isSeen[start] = 1;
    for (const tile of tiles) {
      for (let side = 0; side < SIDES; side++) {
        const beside = tileBeside(topology, tile, side);
        if (water[beside] === 0) rim.push(beside);
        if (isSeen[beside] !== 0 || water[beside] === 0) continue;
        isSeen[beside] = 1;
        tiles.push(beside);
      }
    }
    const isSea = hasSea && tiles.some((tile) => levelOf(land, tile) < 1e-6);
    const mean = tiles.reduce((sum, tile) => sum + levelOf(land, tile), 0) / tiles.length;
    const level = isSea ? 0 : Math.fround(Math.min(mean, land.rockLine));
    for (const tile of tiles) {
      elevation[tile] = level - water[tile];
      water[tile] = level - elevation[tile];
      sea[tile] = isSea ? 1 : 0;
    }
  }
  for (const tile of rim) {
    elevation[tile] = Math.max(elevation[tile], bankHeightAt(land, tile));
    markEdited(land, tile);
  }
}
