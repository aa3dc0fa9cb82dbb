/** Visitors' ponds are small, few, and leave no scar: filling one in puts back its earth and its trees. */
import { Cover } from "../../content/states.ts";
import { POND_CAP } from "../../content/visitors.ts";
import { HIGHEST_WATER, LOWEST_GROUND } from "../../content/water.ts";
import { Refusal } from "../../protocol/refusal.ts";
import { clamp } from "../core/maths.ts";
import { depthOf, isRock, type Land } from "../land/land.ts";
import { BANK_TILES, bankHeightAt } from "../land/ponds.ts";
import { centreX, centreY, distance, forTilesAround } from "../land/topology.ts";
import type { World } from "../world.ts";
import { findSite, neighboursOf } from "./commons-pond-site.ts";
import { draw, grant, type Pond, type Visit } from "./commons-state.ts";
import { afterEdit } from "./edits.ts";
import { addWater, dryOut, refuseOnRock } from "./water.ts";

/** Earth is remembered in whole parts of a tile's height, which keeps the commons short as JSON. */
const EARTH_STEPS = 1000;

export function addVisitorWater(visit: Visit): number {
  const { world, commons, act } = visit;
  const { land } = world;
  refuseOnRock(world, act);
  const granted = grant(visit, POND_CAP, POND_CAP.maxTiles, POND_CAP.leastDrawn);
  const ponds = intactPonds(visit);
  const near = ponds.findLast((pond) => isWithin(visit, pond.tiles, POND_CAP.gapTiles + 1));
  const { radius, flooded } = findSite(visit, near, granted);
  if (flooded.length === 0) return 0;

  const isNeeded = isParched(land, ponds);
  const pond = near ?? { x: act.x, y: act.y, tiles: [], earth: {}, cover: {} };
  const heights = new Map<number, number>();
  forTilesAround(land.topology, act, radius + BANK_TILES, (tile) => heights.set(tile, land.elevation[tile]));
  for (const tile of flooded) if (land.cover[tile] !== Cover.none) pond.cover[tile] = land.cover[tile];
  addWater(world, { ...act, radius });
  for (const [tile, height] of heights) {
    const dug = Math.round((height - land.elevation[tile]) * EARTH_STEPS);
    if (dug !== 0) pond.earth[tile] = (pond.earth[tile] ?? 0) + dug;
  }
  pond.tiles.push(...flooded);
  draw(visit, POND_CAP, Math.max(POND_CAP.leastDrawn, flooded.length));

  commons.ponds = isNeeded ? [] : [...ponds.filter((other) => other !== pond), pond];
  // The oldest dry up to make room, so that digging is never shut for good.
  const room = Math.max(POND_CAP.maxTiles, land.water.length * POND_CAP.share);
  while (commons.ponds.length > POND_CAP.maxPonds || tilesIn(commons.ponds) > room) {
    fillIn(world, commons.ponds.splice(0, 1)[0]);
  }
  return flooded.length;
}

/** Fills in the whole of one pond that the brush touches. */
export function removeVisitorWater(visit: Visit): number {
  const { world, commons, act } = visit;
  const { land } = world;
  const wet: number[] = [];
  forTilesAround(land.topology, act, act.radius, (tile) => depthOf(land, tile) > 0 && wet.push(tile));
  const reach = Math.max(act.radius, Math.SQRT1_2);
  if (!isWithin(visit, wet, reach)) return 0;
  const ponds = intactPonds(visit);
  const pond = ponds.find(({ tiles }) => isWithin(visit, tiles, reach));
  if (!pond || isParched(land, ponds)) {
    throw new Refusal("The animals depend on this water. Visitors can fill in only spare ponds that visitors dug.");
  }
  const count = pond.tiles.length;
  grant(visit, POND_CAP, count, count);
  draw(visit, POND_CAP, Math.max(POND_CAP.leastDrawn, count));
  fillIn(world, pond);
  commons.ponds = ponds.filter((other) => other !== pond);
  return count;
}

function isWithin({ world: { topology }, act }: Visit, tiles: readonly number[], reach: number): boolean {
  return tiles.some(
    (tile) => distance(topology, act.x, act.y, centreX(topology, tile), centreY(topology, tile)) <= reach,
  );
}

/** A pond that a host has since enlarged or partly filled is no longer the visitors'. */
function intactPonds({ world: { land }, commons }: Visit): Pond[] {
  return commons.ponds.filter(({ tiles }) => {
    const own = new Set(tiles);
    const isAsDug = (tile: number): boolean => land.water[tile] > 0 === own.has(tile);
    return tiles.every((tile) => isAsDug(tile) && neighboursOf(land, tile).every(isAsDug));
  });
}

function tilesIn(ponds: readonly Pond[]): number {
  return ponds.reduce((sum, { tiles }) => sum + tiles.length, 0);
}

/** Animals on dry land may come to depend on what visitors dig, so there it becomes the world's own. */
function isParched({ water }: Land, ponds: readonly Pond[]): boolean {
  let lacking = water.length * POND_CAP.parchedShare + tilesIn(ponds);
  for (let tile = 0; tile < water.length && lacking > 0; tile++) if (water[tile] > 0) lacking--;
  return lacking > 0;
}

function fillIn(world: World, pond: Pond): void {
  const { land } = world;
  for (const tile of pond.tiles) {
    dryOut(world, tile, land.elevation[tile]);
    land.cover[tile] = pond.cover[tile] ?? Cover.none;
  }
  for (const [key, dug] of Object.entries(pond.earth)) {
    const tile = Number(key);
    if (land.water[tile] > 0 || isRock(land, tile)) continue;
    const restored = clamp(
      land.elevation[tile] + dug / EARTH_STEPS,
      LOWEST_GROUND,
      Math.min(land.rockLine, HIGHEST_WATER),
    );
    // A pond dug since may rest on this earth.
    land.elevation[tile] = Math.max(restored, Math.min(land.elevation[tile], bankHeightAt(land, tile)));
  }
  afterEdit(world, { x: pond.x, y: pond.y, radius: POND_CAP.reachTiles });
}
