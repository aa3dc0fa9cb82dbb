/** The powers over land: raising, lowering and flattening. They push water aside, and never make or lose any. */
import { Cover } from "../../content/states.ts";
import { HIGHEST_SCULPTED, LOWEST_SCULPTED } from "../../content/water.ts";
import type { Act } from "../../protocol/acts.ts";
import { Refusal } from "../../protocol/refusal.ts";
import { clamp, lerp, smoothstep } from "../core/maths.ts";
import { lakesOn, layLevel, meanLevel } from "../water/lake.ts";
import { fitToSea } from "../water/sea.ts";
import type { World } from "../world.ts";
import { afterEdit, tilesUnder } from "./edits.ts";

/** A dab moves its middle by this much, and by a little more for each tile of radius. */
const LIFT = 0.5;
const LIFT_PER_RADIUS_TILE = 0.08;
const MOST_LIFT = 2;

/** Says how many tiles moved. */
export function sculpt(world: World, act: Act): number {
  const { land } = world;
  const { elevation, groundwater, water } = land;
  const heights = newHeights(world, act);
  if (heights.size === 0) return refuseAtLimit(act);
  const lakes = lakesOn(world, [...heights.keys()]).map((lake) => ({ lake, level: meanLevel(lake) }));
  for (const [tile, height] of heights) {
    if (groundwater[tile] > 0) groundwater[tile] = Math.max(0, groundwater[tile] + elevation[tile] - height);
    elevation[tile] = height;
    if (height > land.rockLine) land.cover[tile] = Cover.none;
    if (land.sea[tile] === 1) fitToSea(world, tile);
  }
  for (const { lake, level } of lakes) {
    // What no longer fits under the old surface runs off the new ground, and the lake takes it in again.
    const room = lake.tiles.reduce((sum, tile) => sum + Math.max(0, level - elevation[tile]), 0);
    const displaced = Math.max(0, lake.volume - room);
    lake.volume -= displaced;
    lake.beds = lake.tiles.reduce((sum, tile) => sum + elevation[tile], 0);
    layLevel(world, lake);
    const stillWet = lake.tiles.filter((tile) => water[tile] > 0);
    const takers = stillWet.length > 0 ? stillWet : lake.tiles;
    if (displaced > 0) for (const tile of takers) land.flow[tile] += displaced / takers.length;
  }
  afterEdit(world, act);
  return heights.size;
}

/** Of the tiles that move. Flattening draws them to the height under the centre. */
function newHeights(world: World, act: Act): Map<number, number> {
  const { elevation } = world.land;
  const middle = elevation[world.topology.tileAt(act.x, act.y)];
  const lift = Math.min(MOST_LIFT, LIFT + LIFT_PER_RADIUS_TILE * act.radius) * (act.power === "lower" ? -1 : 1);
  const heights = new Map<number, number>();
  for (const [tile, out] of tilesUnder(world, act)) {
    const old = elevation[tile];
    const wanted =
      act.power === "flatten" ? lerp(old, middle, smoothstep(1.1, 0.6, out)) : old + lift * smoothstep(1.1, 0.1, out);
    const height = Math.fround(clamp(wanted, Math.min(old, LOWEST_SCULPTED), Math.max(old, HIGHEST_SCULPTED)));
    if (height !== old) heights.set(tile, height);
  }
  return heights;
}

function refuseAtLimit({ power }: Act): number {
  if (power === "flatten") return 0;
  const [word, height] = power === "raise" ? ["higher", HIGHEST_SCULPTED] : ["lower", LOWEST_SCULPTED];
  throw new Refusal(`Land can go no ${word} than a height of ${height}. Try somewhere else.`);
}
