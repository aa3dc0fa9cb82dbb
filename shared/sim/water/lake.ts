/** A lake is any connected standing water, down to a puddle. It is moved as one body, so it is always level. */
import { FILM_DEPTH } from "../../content/water.ts";
import { levelOf, type Land } from "../land/land.ts";
import { NO_TILE, SIDES, tileBeside } from "../land/topology.ts";
import type { World } from "../world.ts";
import { setStanding } from "./tiles.ts";

/** Changes smaller than this are rounding. */
export const NEGLIGIBLE = 1e-11;

export const SAME_LEVEL = 1e-6;

export interface Lake {
  /** What its tiles are marked with. */
  mark: number;
  tiles: number[];
  /** Each side that leads out of it, as tile × SIDES + side. */
  sides: number[];
  volume: number;
  /** The sum of its tiles' elevations. */
  beds: number;
}

export function gatherLake(world: World, start: number): Lake {
  const lake = { mark: ++world.waters.mark, tiles: [], sides: [], volume: 0, beds: 0 };
  takeIn(world, lake, start);
  return lake;
}

/** Adds a tile, and all the standing water that is one with it. */
export function takeIn({ land, topology, waters: { marks } }: World, lake: Lake, start: number): void {
  const { tiles, sides, mark } = lake;
  marks[start] = mark;
  for (let next = tiles.push(start) - 1; next < tiles.length; next++) {
    const tile = tiles[next];
    lake.volume += land.water[tile];
    lake.beds += land.elevation[tile];
    for (let side = 0; side < SIDES; side++) {
      const beside = tileBeside(topology, tile, side);
      if (beside === NO_TILE || marks[beside] === mark) continue;
      if (land.sea[beside] === 0 && areJoined(land, tile, beside)) {
        marks[beside] = mark;
        tiles.push(beside);
      } else sides.push(tile * SIDES + side);
    }
  }
}

/**
 * At one level; or nearly, where the way between them is deep. A lake is not one with the lake that it spills into,
 * or it would be drawn down below its own sill, part from it, fill again, and so surge for ever.
 */
function areJoined(land: Land, one: number, other: number): boolean {
  const level = levelOf(land, one);
  const otherLevel = levelOf(land, other);
  const step = Math.abs(level - otherLevel);
  const depth = Math.min(level, otherLevel) - Math.max(land.elevation[one], land.elevation[other]);
  return step <= SAME_LEVEL ? depth > 0 : step <= FILM_DEPTH && depth >= FILM_DEPTH;
}

/** The level that it would have if all its tiles stayed wet. */
export function meanLevel({ volume, beds, tiles }: Lake): number {
  return (volume + beds) / tiles.length;
}

/** Lays its volume level over its tiles, and leaves dry those that stand out. */
export function layLevel(world: World, lake: Lake): number {
  const { elevation, water } = world.land;
  const { tiles, volume } = lake;
  let level = volume > NEGLIGIBLE ? meanLevel(lake) : -Infinity;
  for (let wet = tiles.length; wet > 0;) {
    let under = 0;
    let beds = 0;
    for (const tile of tiles) {
      if (elevation[tile] >= level) continue;
      under++;
      beds += elevation[tile];
    }
    if (under === 0 || under >= wet) break;
    wet = under;
    level = (volume + beds) / wet;
  }
  for (const tile of tiles) {
    const depth = Math.max(0, level - elevation[tile]);
    if (Math.abs(depth - water[tile]) > NEGLIGIBLE || (depth === 0 && water[tile] > 0)) setStanding(world, tile, depth);
  }
  return level;
}

/** A lake that is drained, or whose bank is cut, takes the water table down with it. */
export function lowerWaterTable({ groundwater, water }: Land, { tiles }: Lake): void {
  for (const tile of tiles) groundwater[tile] = Math.min(groundwater[tile], water[tile]);
}

/** Every lake that has one of these tiles. */
export function lakesOn(world: World, tiles: readonly number[]): Lake[] {
  const { land, waters } = world;
  const before = waters.mark;
  const lakes: Lake[] = [];
  for (const tile of tiles) {
    if (land.water[tile] > 0 && land.sea[tile] === 0 && waters.marks[tile] <= before)
      lakes.push(gatherLake(world, tile));
  }
  return lakes;
}
