/** Changing the water on one tile, and all that follows from it for walkers, trees and viewers. */
import { Cover } from "../../content/states.ts";
import { SOIL_CAPACITY } from "../../content/water.ts";
import { soilStepOf } from "../../protocol/layouts/ground.ts";
import { depthOf, Footing, footingOf, SURVEYED } from "../land/land.ts";
import { markTileChanged } from "../view/ground-changes.ts";
import type { World } from "../world.ts";
import { markReached } from "./reach.ts";

/** Trees die, and boulders are lost to sight, under this much. */
const DROWNING_DEPTH = 0.5;

export function setStanding(world: World, tile: number, depth: number): void {
  const { land } = world;
  const wasWet = depthOf(land, tile) > 0;
  land.water[tile] = depth;
  markReached(world.waters.reach, tile);
  if (depth > DROWNING_DEPTH) land.cover[tile] = Cover.none;
  if (depth === 0) land.groundwater[tile] = land.sea[tile] = 0;
  land.footing[tile] &= SURVEYED;
  noteDepth(world, tile, wasWet);
}

export function noteDepth(world: World, tile: number, wasWet: boolean): void {
  world.waters.hasMoved = true;
  refreshFooting(world, tile);
  markTileChanged(world, tile, wasWet !== depthOf(world.land, tile) > 0);
}

export function refreshFooting({ land, waters }: World, tile: number): void {
  const now = footingOf(land, tile);
  const open = now & land.footing[tile] & Footing.walkable;
  if (open < land.open[tile]) waters.hasClosedGround = true;
  land.open[tile] = open;
  if (now !== (land.footing[tile] & SURVEYED)) waters.unsurveyed.add(tile);
}

/** Gives the soil up to this much, and says how much it took. */
export function soak(world: World, tile: number, offered: number): number {
  const held = world.land.soil[tile];
  if (held >= SOIL_CAPACITY || offered <= 0) return 0;
  // The column rounds, and must not round up to more than was offered.
  const wanted = Math.min(SOIL_CAPACITY, held + offered);
  const rounded = Math.fround(wanted) <= wanted ? wanted : Math.max(held, wanted * (1 - 2e-7));
  const taken = setSoil(world, tile, rounded);
  if (taken > 0) world.waters.hasMoved = true;
  return taken;
}

/** Says exactly how much the soil gained. */
export function setSoil(world: World, tile: number, amount: number): number {
  const { soil } = world.land;
  const before = soil[tile];
  soil[tile] = amount;
  if (soilStepOf(before) !== soilStepOf(soil[tile])) markTileChanged(world, tile, true);
  return soil[tile] - before;
}
