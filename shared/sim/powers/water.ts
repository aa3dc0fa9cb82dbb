/** Digging ponds and filling them in. A pond is dug down to a water table of its own, so it stays. */
import { Cover } from "../../content/states.ts";
import { SOIL_CAPACITY } from "../../content/water.ts";
import type { Act } from "../../protocol/acts.ts";
import { Refusal } from "../../protocol/refusal.ts";
import { lerp, smoothstep } from "../core/maths.ts";
import { depthOf, levelOf } from "../land/land.ts";
import { BANK_TILES, bankHeightAt, bedOf, forBrush, isAllRock, pondLevel, tilesToFlood } from "../land/ponds.ts";
import { SIDES, tileBeside } from "../land/topology.ts";
import { setSoil, setStanding } from "../water/tiles.ts";
import { dropHeadwater } from "../weather/headwaters.ts";
import type { World } from "../world.ts";
import { afterEdit, tilesUnder } from "./edits.ts";

/** Says how many tiles became water. Water that was already there keeps its level. */
export function addWater(world: World, act: Act): number {
  const { land, topology, waters } = world;
  const { elevation, water, cover, groundwater, sea } = land;
  refuseOnRock(world, act);
  const level = pondLevel(land, act, act.radius);
  const flooded = new Set(tilesToFlood(land, act, act.radius));
  const bankTiles = Math.min(BANK_TILES, 2 + act.radius);
  forBrush(land, act, act.radius, (tile, outside) => {
    if (outside > 0 || (water[tile] === 0 && !flooded.has(tile))) return;
    const surface = flooded.has(tile) ? level : levelOf(land, tile);
    const bed = bedOf(surface, -outside);
    reshape(world, tile, flooded.has(tile) ? bed : Math.min(bed, elevation[tile]), surface);
    cover[tile] = Cover.none;
    if (sea[tile] === 0) groundwater[tile] = water[tile];
    waters.ledger.dug += setSoil(world, tile, SOIL_CAPACITY);
  });
  forBrush(land, act, act.radius, (tile, outside) => {
    if (water[tile] > 0) return;
    const eased = outside > 0 ? lerp(level, elevation[tile], smoothstep(0, bankTiles, outside)) : elevation[tile];
    const holds = Array.from({ length: SIDES }, (_, side) => tileBeside(topology, tile, side)).some((each) =>
      flooded.has(each),
    );
    // No other water loses its bank.
    elevation[tile] = Math.max(eased, Math.min(elevation[tile], bankHeightAt(land, tile)), holds ? level : -Infinity);
  });
  afterEdit(world, act);
  return flooded.size;
}

export function refuseOnRock({ land }: World, act: Act): void {
  if (isAllRock(land, act, act.radius)) throw new Refusal("A pond cannot be dug in bare rock. Try on lower ground.");
}

/** Fills standing water in to its surface, and stops up the springs. Says how many tiles became dry. */
export function removeWater(world: World, act: Act): number {
  const { land, waters } = world;
  const wet = [...tilesUnder(world, act).keys()].filter((tile) => depthOf(land, tile) > 0 || land.spring[tile] > 0);
  if (wet.length === 0) return 0;
  for (const tile of wet) {
    waters.ledger.filled += land.flow[tile];
    land.flow[tile] = land.spring[tile] = 0;
    dropHeadwater(world, tile);
  }
  forBrush(land, act, act.radius, (tile, outside) => {
    if (land.water[tile] === 0) return;
    const surface = levelOf(land, tile);
    if (outside <= 0) dryOut(world, tile, surface);
    else reshape(world, tile, Math.max(land.elevation[tile], bedOf(surface, outside)), surface);
  });
  afterEdit(world, act);
  return wet.length;
}

export function dryOut(world: World, tile: number, height: number): void {
  world.waters.ledger.filled += world.land.water[tile];
  world.land.elevation[tile] = height;
  setStanding(world, tile, 0);
}

/** Gives a tile a new bed under a given surface, and enters the water that this takes or frees in the ledger. */
function reshape(world: World, tile: number, bed: number, surface: number): void {
  const { land, waters } = world;
  land.elevation[tile] = bed;
  const depth = Math.max(0, surface - land.elevation[tile]);
  const gained = depth - land.water[tile];
  waters.ledger[gained > 0 ? "dug" : "filled"] += Math.abs(gained);
  if (land.groundwater[tile] > 0) land.groundwater[tile] = Math.max(0, land.groundwater[tile] + gained);
  setStanding(world, tile, depth);
}
