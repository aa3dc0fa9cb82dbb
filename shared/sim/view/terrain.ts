/** A world's ground as a heightmap of 16 bits: the beds of its waters, and not their surfaces. */
import type { WorldSize } from "../../protocol/chunks.ts";
import { HEIGHT_STEPS, rangeOf } from "../../protocol/maps/heightmap.ts";
import type { World } from "../world.ts";

export interface TerrainPicture extends WorldSize {
  /** From 0 at the lowest ground to 65,535 at the highest. Flat land is all 0. */
  greys: Uint16Array;
}

export function pictureTerrain({ size, land: { elevation } }: World): TerrainPicture {
  const { lowest, highest } = rangeOf(elevation);
  const scale = highest > lowest ? HEIGHT_STEPS / (highest - lowest) : 0;
  const greys = new Uint16Array(elevation.length).map((_, tile) => Math.round((elevation[tile] - lowest) * scale));
  return { ...size, greys };
}
