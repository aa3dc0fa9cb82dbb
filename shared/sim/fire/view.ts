/** Packing flames and scorched ground for viewers. */
import { CHUNK_TILES, chunkAt } from "../../protocol/chunks.ts";
import { markOf, MARKS_PER_CHUNK, writeBurns } from "../../protocol/fire/burns.ts";
import type { World } from "../world.ts";

export function packBurns({ fire, land, size }: World): Uint8Array {
  const burns = new Map<number, Uint8Array>();
  for (const tile of fire.scorched) {
    const [x, y] = [tile % size.width, Math.floor(tile / size.width)];
    const chunk = chunkAt(size, x, y);
    const marks = burns.get(chunk) ?? new Uint8Array(MARKS_PER_CHUNK);
    marks[(y % CHUNK_TILES) * CHUNK_TILES + (x % CHUNK_TILES)] = markOf(land.blaze[tile], land.scorch[tile]);
    burns.set(chunk, marks);
  }
  return writeBurns(burns);
}
