/** Keeping track of which parts of the ground viewers need again. */
import { chunkAt, overviewSize, overviewStride } from "../../protocol/chunks.ts";
import { DAMP_TILES } from "../../protocol/layouts/ground.ts";
import { clamp, type Point } from "../core/maths.ts";
import { centreX, centreY, forTilesAround, NO_TILE } from "../land/topology.ts";
import type { World } from "../world.ts";

/** Dampness spreads from water, so an edit shows well beyond the tiles that it touched. */
export function markGroundChanged(world: World, centre: Point, radius: number): void {
  world.groundEdits++;
  forTilesAround(world.topology, centre, radius + DAMP_TILES, (tile) => markChunkOf(world, tile));
}

/** `dampens` says that the change shows as far as dampness spreads, which is half a chunk. */
export function markTileChanged(world: World, tile: number, dampens: boolean): void {
  const { topology } = world;
  markChunkOf(world, tile);
  if (!dampens) return;
  world.groundEdits++;
  for (let corner = 0; corner < 4; corner++) {
    const x = centreX(topology, tile) + (corner & 1 ? DAMP_TILES : -DAMP_TILES);
    const y = centreY(topology, tile) + (corner & 2 ? DAMP_TILES : -DAMP_TILES);
    const far = topology.tileAt(x, y);
    markChunkOf(
      world,
      far === NO_TILE ? topology.tileAt(clamp(x, 0, topology.width - 1), clamp(y, 0, topology.height - 1)) : far,
    );
  }
}

function markChunkOf({ size, topology, changedChunks, changedBlocks }: World, tile: number): void {
  const x = centreX(topology, tile);
  const y = centreY(topology, tile);
  const stride = overviewStride(size);
  changedChunks.add(chunkAt(size, x, y));
  changedBlocks.add(chunkAt(overviewSize(size), x / stride, y / stride));
}

/** The chunks, and the overview's blocks, whose ground has changed since the last call. */
export function takeChangedGround(world: World): { chunks: number[]; blocks: number[] } {
  const changed = { chunks: [...world.changedChunks], blocks: [...world.changedBlocks] };
  forgetChangedGround(world);
  return changed;
}

export function forgetChangedGround({ changedChunks, changedBlocks }: World): void {
  changedChunks.clear();
  changedBlocks.clear();
}
