/** The shape of a pond: how deep it is, which tiles it takes, and at what level it stands. */
import { FILM_DEPTH, LOWEST_GROUND } from "../../content/water.ts";
import { length, type Point } from "../core/maths.ts";
import { isRock, levelOf, type Land } from "./land.ts";
import { forTilesAround, NO_TILE, SIDES, tileBeside } from "./topology.ts";

const MAX_DEPTH = 3;
const DEPTH_AT_SHORE = 0.05;
const DEPTH_PER_TILE = 0.36;

/** How far past its radius an edit reshapes the ground. */
export const BANK_TILES = 8;

/** A stroke led downhill steps down with the land, behind a weir, instead of running along a tall embankment. */
const MAX_RISE_ABOVE_GROUND = 1.5;

/** A pond stays this far under the rock line, so that its tiles can be walked on again once it is filled in. */
const UNDER_ROCK = 0.01;

export function depthAt(tilesFromShore: number): number {
  return Math.min(MAX_DEPTH, DEPTH_AT_SHORE + tilesFromShore * DEPTH_PER_TILE);
}

/**
 * Visits the brush and its banks, with how far outside the brush each tile is. The tile under its centre is inside.
 * Rock is left out.
 */
export function forBrush(
  land: Land,
  centre: Point,
  radius: number,
  visit: (tile: number, outside: number) => void,
): void {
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

/** The dry tiles that a pond dug here would turn to water. */
export function tilesToFlood(land: Land, centre: Point, radius: number): number[] {
  const level = pondLevel(land, centre, radius);
  const tiles: number[] = [];
  forBrush(land, centre, radius, (tile, outside) => {
    if (outside <= 0 && land.water[tile] === 0 && !holdsOtherWater(land, tile, level)) tiles.push(tile);
  });
  return tiles;
}

/** Whether it is the bank of water at another level, which digging through it would let out or in. */
function holdsOtherWater(land: Land, tile: number, level: number): boolean {
  for (let side = 0; side < SIDES; side++) {
    const beside = tileBeside(land.topology, tile, side);
    if (land.water[beside] > 0 && Math.abs(levelOf(land, beside) - level) > FILM_DEPTH) return true;
  }
  return false;
}

/** The least height at which a dry tile holds back the standing water beside it. */
export function bankHeightAt(land: Land, tile: number): number {
  let height = -Infinity;
  for (let side = 0; side < SIDES; side++) {
    const beside = tileBeside(land.topology, tile, side);
    if (beside !== NO_TILE && land.water[beside] > 0) height = Math.max(height, levelOf(land, beside));
  }
  return height;
}

/** The level of the nearest water that the brush touches, or else that of the ground under it. */
export function pondLevel(land: Land, centre: Point, radius: number): number {
  const ground = { sum: 0, tiles: 0 };
  const nearest = { outside: Infinity, level: Infinity };
  forBrush(land, centre, radius, (tile, outside) => {
    if (outside > 2) return;
    ground.sum += levelOf(land, tile);
    ground.tiles++;
    if (land.water[tile] > 0 && outside < nearest.outside)
      Object.assign(nearest, { outside, level: levelOf(land, tile) });
  });
  const mean = ground.sum / ground.tiles;
  if (nearest.level <= Math.min(land.rockLine, mean + MAX_RISE_ABOVE_GROUND)) return nearest.level;
  // Near the lowest land a pond is not sunk, so digging and filling again and again makes no pit.
  const sunk = mean > 0 ? Math.max(0, mean - 0.2) : mean;
  return Math.fround(Math.min(sunk, land.rockLine - UNDER_ROCK));
}

export function bedOf(level: number, tilesFromShore: number): number {
  return Math.max(LOWEST_GROUND, level - depthAt(tilesFromShore));
}
