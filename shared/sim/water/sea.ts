/** The sea keeps its level whatever it is given or asked for, and the ledger takes the difference. */
import { FILM_DEPTH, HIGHEST_SCULPTED, LOWEST_SCULPTED } from "../../content/water.ts";
import { clamp } from "../core/maths.ts";
import { levelOf } from "../land/land.ts";
import { isOnEdge, NO_TILE, SIDES, tileBeside } from "../land/topology.ts";
import type { World } from "../world.ts";
import { setStanding } from "./tiles.ts";

/** Cut off from the map's edge, less water than this many tiles is a lake. */
const LEAST_SEA_TILES = 2000;

/** Brings a tile of the sea to the sea's level, or leaves it dry. */
export function fitToSea(world: World, tile: number): void {
  const { land, waters } = world;
  const depth = Math.max(0, waters.seaHeight - land.elevation[tile]);
  const gained = depth - land.water[tile];
  waters.ledger[gained > 0 ? "fromSea" : "toSea"] += Math.abs(gained);
  land.sea[tile] = 1;
  land.groundwater[tile] = 0;
  setStanding(world, tile, depth);
}

/** The sea takes those of these tiles that are low and beside it, and all the low ground beyond them. */
export function floodFromSea(world: World, tiles: readonly number[]): void {
  const { land, topology, waters } = world;
  // A lake that stands higher must run down first.
  const isLow = (tile: number): boolean =>
    tile !== NO_TILE &&
    land.sea[tile] === 0 &&
    land.elevation[tile] < waters.seaHeight &&
    levelOf(land, tile) <= waters.seaHeight + 2 * FILM_DEPTH;
  const queue = tiles.filter((tile) => isLow(tile) && isBesideSea(world, tile));
  for (const tile of queue) {
    if (land.sea[tile] === 1) continue;
    fitToSea(world, tile);
    for (let side = 0; side < SIDES; side++) {
      const beside = tileBeside(topology, tile, side);
      if (isLow(beside)) queue.push(beside);
    }
  }
}

function isBesideSea({ land, topology }: World, tile: number): boolean {
  for (let side = 0; side < SIDES; side++) if (land.sea[tileBeside(topology, tile, side)] === 1) return true;
  return false;
}

/** Any small, landlocked part of the sea that has one of these tiles becomes a lake, which groundwater keeps. */
export function partLagoons({ land, topology, waters }: World, tiles: Iterable<number>): void {
  const { sea, water, groundwater } = land;
  const { marks } = waters;
  const before = waters.mark;
  for (const start of tiles) {
    if (sea[start] === 0 || marks[start] > before) continue;
    const mark = (marks[start] = ++waters.mark);
    const part = [start];
    let isOpen = false;
    for (let next = 0; next < part.length && !isOpen; next++) {
      isOpen = part.length >= LEAST_SEA_TILES || isOnEdge(topology, part[next]);
      for (let side = 0; side < SIDES && !isOpen; side++) {
        const beside = tileBeside(topology, part[next], side);
        if (sea[beside] === 0 || marks[beside] === mark) continue;
        // An earlier search stopped short only if it had found the open sea.
        isOpen = marks[beside] > before;
        marks[beside] = mark;
        part.push(beside);
      }
    }
    if (isOpen) continue;
    for (const tile of part) {
      sea[tile] = 0;
      groundwater[tile] = water[tile];
    }
  }
}

/** Only the water: `moveSea` sees to all that follows. */
export function setSeaHeight(world: World, height: number): void {
  const { sea, elevation } = world.land;
  const tiles = Array.from(sea.keys());
  world.waters.seaHeight = Math.fround(clamp(height, LOWEST_SCULPTED, HIGHEST_SCULPTED));
  // A sea that has fallen until none is left comes back in its old bed.
  const bed = world.rules["world.seaLevel"] > 0 && !sea.includes(1) ? Math.min(0, height) : -Infinity;
  for (const tile of tiles) if (sea[tile] === 1 || elevation[tile] < bed) fitToSea(world, tile);
  floodFromSea(world, tiles);
  partLagoons(world, tiles);
}
