/** Still water. Adding it digs a level hollow and fills it; removing it fills the hollow with earth. */
import { Cover } from "../../content/states.ts";
import { length, lerp, smoothstep, type Point } from "../core/maths.ts";
import { isRock, markEdited, type Land } from "./land.ts";
import { forTilesAround } from "./topology.ts";

const MAX_DEPTH = 3;
const DEPTH_AT_SHORE = 0.05;
const DEPTH_PER_TILE = 0.36;

/** How far past its radius an edit reshapes the ground. */
export const BANK_TILES = 8;

/** A stroke led downhill steps down with the land instead of running along an embankment. */
const MAX_RISE_ABOVE_GROUND = 0.4;

/** The lowest level that a pond takes, however often it is dug again. */
const LOWEST_LEVEL = 0;

export function depthAt(tilesFromShore: number): number {
  return Math.min(MAX_DEPTH, DEPTH_AT_SHORE + tilesFromShore * DEPTH_PER_TILE);
}

/** A pond stays this far under the rock line, so that its tiles can be walked on again once it is filled in. */
const UNDER_ROCK = 0.01;

/**
 * Visits the brush and its banks, with how far outside the brush each tile is. The tile under its centre is inside.
 * Rock is left out.
 */
function forBrush(land: Land, centre: Point, radius: number, visit: (tile: number, outside: number) => void): void {
  const middle = land.topology.tileAt(centre.x, centre.y);
  forTilesAround(land.topology, centre, radius + BANK_TILES, (tile, x, y) => {
    const outside = length(x - centre.x, y - centre.y) - radius;
    if (outside < BANK_TILES && !isRock(land, tile)) visit(tile, tile === middle ? Math.min(0, outside) : outside);
  });
}

export function isAllRock(land: Land, centre: Point, radius: number): boolean {
  let isAll = true;
  forBrush(land, centre, radius, (_, outside) => (isAll &&= outside > 0));
  return isAll;
}

/** The dry tiles that `digPond` would turn to water. */
export function tilesToFlood(land: Land, centre: Point, radius: number): number[] {
  const tiles: number[] = [];
  forBrush(land, centre, radius, (tile, outside) => {
    if (outside <= 0 && land.water[tile] === 0) tiles.push(tile);
  });
  return tiles;
}

/** Says how many tiles became water. Water that was already there keeps its level. */
export function digPond(land: Land, centre: Point, radius: number): number {
  const { elevation, water, cover } = land;
  const level = pondLevel(land, centre, radius);
  const bankTiles = Math.min(BANK_TILES, 2 + radius);
  let flooded = 0;
  forBrush(land, centre, radius, (tile, outside) => {
    const wasWet = water[tile] > 0;
    if (outside > 0) {
      if (!wasWet) elevation[tile] = lerp(level, elevation[tile], smoothstep(0, bankTiles, outside));
      return;
    }
    const surface = wasWet ? elevation[tile] + water[tile] : level;
    water[tile] = Math.max(water[tile], depthAt(-outside));
    elevation[tile] = surface - water[tile];
    if (wasWet) return;
    cover[tile] = Cover.none;
    markEdited(land, tile);
    flooded++;
  });
  return flooded;
}

/** The level of the water that the brush touches, or else that of the ground under it. */
function pondLevel(land: Land, centre: Point, radius: number): number {
  const { elevation, water } = land;
  const wet = { sum: 0, tiles: 0 };
  const all = { sum: 0, tiles: 0 };
  forBrush(land, centre, radius, (tile, outside) => {
    if (outside > 2) return;
    for (const tally of water[tile] > 0 ? [wet, all] : [all]) {
      tally.sum += elevation[tile] + water[tile];
      tally.tiles++;
    }
  });
  const ground = all.sum / all.tiles;
  const level = wet.tiles > 0 ? Math.min(wet.sum / wet.tiles, ground + MAX_RISE_ABOVE_GROUND) : ground - 0.2;
  return Math.max(LOWEST_LEVEL, Math.min(level, land.rockLine - UNDER_ROCK));
}

/** Says how many tiles became dry. */
export function fillPond(land: Land, centre: Point, radius: number): number {
  const { elevation, water } = land;
  let dried = 0;
  forBrush(land, centre, radius, (tile, outside) => {
    if (water[tile] > 0 && outside <= 0) dried++;
  });
  if (dried === 0) return 0;
  forBrush(land, centre, radius, (tile, outside) => {
    if (water[tile] === 0) return;
    const surface = elevation[tile] + water[tile];
    water[tile] = outside <= 0 ? 0 : Math.min(water[tile], depthAt(outside));
    elevation[tile] = surface - water[tile];
    markEdited(land, tile);
  });
  return dried;
}
