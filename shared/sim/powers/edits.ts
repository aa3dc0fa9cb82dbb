/** What every power over land and water shares: the tiles under its brush, and what must follow it. */
import type { Act } from "../../protocol/acts.ts";
import { catchUpWithWater, clearClosedGround } from "../animals/floods.ts";
import { length } from "../core/maths.ts";
import { Footing } from "../land/land.ts";
import { BANK_TILES } from "../land/ponds.ts";
import { forTilesAround } from "../land/topology.ts";
import { markGroundChanged } from "../view/ground-changes.ts";
import { floodFromSea, partLagoons, setSeaHeight } from "../water/sea.ts";
import { findRunning, spreadStreams } from "../water/streams.ts";
import { refreshFooting } from "../water/tiles.ts";
import type { World } from "../world.ts";

export type Circle = Pick<Act, "x" | "y" | "radius">;

/** Each with how far out it is, from 0 at the centre to 1 at the edge. The tile under the centre is always among them. */
export function tilesUnder({ topology }: World, brush: Circle): Map<number, number> {
  const tiles = new Map<number, number>();
  forTilesAround(topology, brush, brush.radius, (tile, x, y) => {
    const out = length(x - brush.x, y - brush.y) / brush.radius;
    if (out <= 1) tiles.set(tile, out);
  });
  return tiles.set(topology.tileAt(brush.x, brush.y), 0);
}

/** Brings the sea's surface to a height, within the limits of sculpted land, between two ticks. */
export function moveSea(world: World, height: number): void {
  setSeaHeight(world, height);
  world.waters.steadyHour = null;
  spreadStreams(world, findRunning(world));
  catchUpWithWater(world);
  clearClosedGround(world);
}

export function afterEdit(world: World, brush: Circle): void {
  const near: number[] = [];
  forTilesAround(world.topology, brush, brush.radius + BANK_TILES, (tile) => near.push(tile));
  world.waters.steadyHour = null;
  world.waters.reach.fill(1);
  floodFromSea(world, near);
  partLagoons(world, near);
  spreadStreams(world, findRunning(world));
  for (const tile of near) {
    world.land.footing[tile] &= ~Footing.resting;
    refreshFooting(world, tile);
  }
  catchUpWithWater(world);
  clearClosedGround(world, brush);
  markGroundChanged(world, brush, brush.radius + BANK_TILES);
}
