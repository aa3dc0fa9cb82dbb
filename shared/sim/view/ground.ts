/** Packing the ground for viewers, and keeping track of which parts of it they need again. */
import { CHUNK_TILES, chunkAt, chunkOrigin, overviewSize, overviewStride } from "../../protocol/chunks.ts";
import { DAMP_TILES, GROUND_SAMPLE_BYTES, GROUND_SAMPLES, writeGroundSample } from "../../protocol/layouts/ground.ts";
import { length, type Point } from "../core/maths.ts";
import { centreX, centreY, forTilesAround, NO_TILE } from "../land/topology.ts";
import type { World } from "../world.ts";

export function packGround(world: World, chunk: number): Uint8Array {
  return packSamples(world, chunkOrigin(world.size, chunk), 1);
}

export function packOverviewGround(world: World, block: number): Uint8Array {
  return packSamples(world, chunkOrigin(overviewSize(world.size), block), overviewStride(world.size));
}

/** `first` is in samples, which are `stride` tiles apart. */
function packSamples(world: World, first: Point, stride: number): Uint8Array {
  const { land, topology } = world;
  const bytes = new Uint8Array(GROUND_SAMPLES * GROUND_SAMPLE_BYTES);
  const dampness = measureDampness(world, first, stride);
  for (let row = 0, sample = 0; row < CHUNK_TILES; row++) {
    for (let column = 0; column < CHUNK_TILES; column++, sample++) {
      const x = Math.min((first.x + column) * stride, topology.width - 1);
      const y = Math.min((first.y + row) * stride, topology.height - 1);
      const tile = topology.tileAt(x, y);
      writeGroundSample(bytes, sample, {
        surface: land.elevation[tile] + land.water[tile],
        waterDepth: land.water[tile],
        cover: land.cover[tile],
        dampness: dampness[sample],
      });
    }
  }
  return bytes;
}

/** Each wet sample at the water's edge dampens those around it; the strongest dampening counts. */
function measureDampness({ land, topology }: World, first: Point, stride: number): Float32Array {
  const dampness = new Float32Array(GROUND_SAMPLES);
  const spread = Math.ceil(DAMP_TILES / stride);
  const isWet = (column: number, row: number): boolean => {
    const tile = topology.tileAt((first.x + column) * stride, (first.y + row) * stride);
    return tile !== NO_TILE && land.water[tile] > 0;
  };
  for (let wetRow = -spread; wetRow < CHUNK_TILES + spread; wetRow++) {
    for (let wetColumn = -spread; wetColumn < CHUNK_TILES + spread; wetColumn++) {
      if (!isWet(wetColumn, wetRow)) continue;
      const isInterior =
        isWet(wetColumn - 1, wetRow) &&
        isWet(wetColumn + 1, wetRow) &&
        isWet(wetColumn, wetRow - 1) &&
        isWet(wetColumn, wetRow + 1);
      const reach = isInterior ? 0 : spread;
      for (let row = Math.max(0, wetRow - reach); row <= Math.min(CHUNK_TILES - 1, wetRow + reach); row++) {
        for (
          let column = Math.max(0, wetColumn - reach);
          column <= Math.min(CHUNK_TILES - 1, wetColumn + reach);
          column++
        ) {
          const damp = 1 - (length(column - wetColumn, row - wetRow) * stride) / DAMP_TILES;
          dampness[row * CHUNK_TILES + column] = Math.max(dampness[row * CHUNK_TILES + column], damp);
        }
      }
    }
  }
  return dampness;
}

/** Dampness spreads from water, so an edit shows well beyond the tiles that it touched. */
export function markGroundChanged(world: World, centre: Point, radius: number): void {
  const { size, topology, changedChunks, changedBlocks } = world;
  const stride = overviewStride(size);
  const overview = overviewSize(size);
  world.groundEdits++;
  forTilesAround(topology, centre, radius + DAMP_TILES, (tile) => {
    const x = centreX(topology, tile);
    const y = centreY(topology, tile);
    changedChunks.add(chunkAt(size, x, y));
    changedBlocks.add(chunkAt(overview, x / stride, y / stride));
  });
}

/** The chunks, and the overview's blocks, whose ground has changed since the last call. */
export function takeChangedGround({ changedChunks, changedBlocks }: World): { chunks: number[]; blocks: number[] } {
  const changed = { chunks: [...changedChunks], blocks: [...changedBlocks] };
  changedChunks.clear();
  changedBlocks.clear();
  return changed;
}
