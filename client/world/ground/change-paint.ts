/** The image of what is always changing on the ground: running water, and grazing. */
import { CHUNK_TILES, chunkOrigin } from "../../../shared/protocol/chunks.ts";
import { GRASS_PATCHES } from "../../../shared/protocol/layouts/ground.ts";
import { smoothstep } from "../maths.ts";
import { FIELD_SIDE, type Fields } from "./fields.ts";
import type { Terrain } from "./terrain.ts";

/** A current this strong is drawn at full pace. */
const FULL_CURRENT = 1.1;

export function paintCurrent(image: Uint8Array, at: number, fields: Fields, cell: number): void {
  const { currentX, currentY, surface, springs } = fields;
  const strength = Math.hypot(currentX[cell], currentY[cell]);
  const scale = 1 / Math.max(strength, FULL_CURRENT);
  const [x, y] = [currentX[cell] * scale, currentY[cell] * scale];
  const fall =
    (x * (surface[cell - 1] - surface[cell + 1]) + y * (surface[cell - FIELD_SIDE] - surface[cell + FIELD_SIDE])) / 2;
  image[at] = Math.round(128 + 127 * x);
  image[at + 1] = Math.round(128 + 127 * y);
  image[at + 2] = Math.round(255 * Math.max(smoothstep(0.06, 0.4, fall), Math.min(1, springs[cell] * 4)));
}

export function paintGrass(image: Uint8Array, terrain: Terrain, chunk: number): void {
  const origin = chunkOrigin(terrain, chunk);
  for (let y = origin.y; y < Math.min(terrain.height, origin.y + CHUNK_TILES); y++) {
    for (let x = origin.x; x < Math.min(terrain.width, origin.x + CHUNK_TILES); x++) {
      const tile = y * terrain.width + x;
      image[tile * 4 + 3] = Math.round(255 * (1 - terrain.grass[tile] / GRASS_PATCHES));
    }
  }
}
