/** The calm backdrop that the slab of land floats on. */
import type { Terrain } from "./terrain.ts";

export const SKY_TOP = 0x8fc0cc;
export const SKY_BOTTOM = 0xdfe9d8;

/** The height of the slab's underside: thick enough to look like a slab at any size of world. */
export function slabBaseHeight(terrain: Terrain): number {
  return terrain.lowest - 4 - (terrain.width + terrain.height) / 50;
}
