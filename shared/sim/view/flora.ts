/** Packing evolving plants for viewers, chunk by chunk. */
import type { Act } from "../../protocol/acts.ts";
import { CHUNK_TILES, chunkColumns, chunkCount, chunkOrigin } from "../../protocol/chunks.ts";
import { plantState, writeFloraPage, type Roster } from "../../protocol/layouts/flora.ts";
import { conditionOf, figureOf } from "../flora/figure.ts";
import { distance } from "../land/topology.ts";
import type { World } from "../world.ts";

export interface ChunkRoster extends Roster {
  /** Good only until the world next changes. */
  rows: number[];
}

export function takeRosters(world: World, chunks: Iterable<number>): Map<number, ChunkRoster> {
  const { id, x, y, stage, count } = world.plants;
  const wanted = [...chunks];
  if (wanted.length === 0) return new Map();
  const columns = chunkColumns(world.size);
  // Looked up for every plant in the world, which a Map would make several times slower.
  const rowsOfChunk = Array.from({ length: chunkCount(world.size) }, (): number[] | null => null);
  for (const chunk of wanted) rowsOfChunk[chunk] = [];
  for (let row = 0; row < count; row++)
    rowsOfChunk[((y[row] / CHUNK_TILES) | 0) * columns + ((x[row] / CHUNK_TILES) | 0)]?.push(row);

  const rosterOf = (rows: number[]): ChunkRoster => {
    const roster = { rows, ids: new Uint32Array(rows.length), states: new Uint16Array(rows.length) };
    rows.forEach((row, index) => {
      roster.ids[index] = id[row];
      roster.states[index] = plantState(conditionOf(world, row), stage[row]);
    });
    return roster;
  };
  return new Map(wanted.map((chunk) => [chunk, rosterOf(rowsOfChunk[chunk]!.toSorted((a, b) => id[a] - id[b]))]));
}

/** What has changed since `before`, or the whole roster for null. Null if nothing has. */
export function packFlora(world: World, roster: ChunkRoster, before: Roster | null): Uint8Array | null {
  const { x, y } = world.plants;
  return writeFloraPage(before, roster, (index) => {
    const row = roster.rows[index];
    return { x: x[row], y: y[row], look: figureOf(world, row).look };
  });
}

/** It may also say so of a chunk that the brush just misses. */
export function isUnderBrush({ size, topology }: World, chunk: number, { x, y, radius }: Act): boolean {
  const origin = chunkOrigin(size, chunk);
  const half = CHUNK_TILES / 2;
  return distance(topology, x, y, origin.x + half, origin.y + half) <= radius + half * Math.SQRT2;
}
