/** The powers over flowing water: pouring, draining, and springs. */
import { MAX_SPRING_STEPS, MAX_SPRINGS } from "../../content/water.ts";
import type { Act } from "../../protocol/acts.ts";
import { Refusal } from "../../protocol/refusal.ts";
import { clamp } from "../core/maths.ts";
import { depthOf } from "../land/land.ts";
import { lakesOn, layLevel, lowerWaterTable } from "../water/lake.ts";
import { setSoil } from "../water/tiles.ts";
import { dropHeadwater, isHeadwater } from "../weather/headwaters.ts";
import type { World } from "../world.ts";
import { afterEdit, tilesUnder } from "./edits.ts";

/** Depths, on each tile under the brush. */
const POURED = 0.4;
const DRAINED = 2;
/** A paused world takes only so much. */
const MOST_WAITING = 8;

const SPRING_STEPS_PER_RADIUS_TILE = 8;

export function pourWater(world: World, act: Act): number {
  const { land, waters } = world;
  const tiles = [...tilesUnder(world, act).keys()].filter((tile) => land.flow[tile] < MOST_WAITING);
  if (tiles.length === 0) throw new Refusal("That ground can take no more at once. Let time run, and pour again.");
  for (const tile of tiles) land.flow[tile] += POURED;
  waters.ledger.poured += POURED * tiles.length;
  afterEdit(world, act);
  return tiles.length;
}

/** A lake falls as a whole, however little of it is under the brush. Says how many wet tiles were under it. */
export function drainWater(world: World, act: Act): number {
  const { land, waters } = world;
  const under = [...tilesUnder(world, act).keys()];
  const tiles = new Set(under.filter((tile) => land.sea[tile] === 0));
  const wet = [...tiles].filter((tile) => depthOf(land, tile) > 0 || land.flow[tile] > 0);
  if (wet.length === 0 && tiles.size < under.length) {
    throw new Refusal("The sea cannot be drained. Wall off a bay with raised land, and drain that.");
  }
  if (wet.length === 0) return 0;
  for (const lake of lakesOn(world, wet)) {
    const drained = Math.min(lake.volume, DRAINED * lake.tiles.filter((tile) => tiles.has(tile)).length);
    lake.volume -= drained;
    waters.ledger.drained += drained;
    layLevel(world, lake);
    lowerWaterTable(land, lake);
  }
  for (const tile of wet) {
    waters.ledger.drained += land.flow[tile] - (land.water[tile] === 0 ? setSoil(world, tile, 0) : 0);
    land.flow[tile] = 0;
  }
  afterEdit(world, act);
  return wet.length;
}

/** One, at the centre. The wider the brush, the stronger. */
export function addSpring(world: World, act: Act): number {
  const { land, topology } = world;
  const tile = topology.tileAt(act.x, act.y);
  if (land.sea[tile] === 1) throw new Refusal("A spring in the sea would change nothing. Try on higher ground.");
  const isSteady = (at: number): boolean => land.spring[at] > 0 && !isHeadwater(world, at);
  if (!isSteady(tile) && land.spring.filter((_, at) => isSteady(at)).length >= MAX_SPRINGS) {
    throw new Refusal(`A world takes at most ${MAX_SPRINGS} springs. Remove one first.`);
  }
  dropHeadwater(world, tile);
  land.spring[tile] = clamp(Math.round(act.radius * SPRING_STEPS_PER_RADIUS_TILE), 1, MAX_SPRING_STEPS);
  afterEdit(world, { ...act, radius: 1 });
  return 1;
}

export function removeSprings(world: World, act: Act): number {
  const { spring } = world.land;
  const tiles = [...tilesUnder(world, act).keys()].filter((tile) => spring[tile] > 0 || isHeadwater(world, tile));
  for (const tile of tiles) {
    spring[tile] = 0;
    dropHeadwater(world, tile);
  }
  if (tiles.length > 0) afterEdit(world, act);
  return tiles.length;
}
