/** The 2:1 isometric projection between the map, in tiles, and the picture, in pixels at zoom 1. */
import { TILE_HEIGHT_PX, TILE_WIDTH_PX } from "../../../assets/catalogue.ts";
import type { Point } from "../world-view.ts";

export const HALF_TILE_WIDTH_PX = TILE_WIDTH_PX / 2;
export const HALF_TILE_HEIGHT_PX = TILE_HEIGHT_PX / 2;

/** Less than a true isometric view's 19.6, so that hills seldom hide what is behind them. */
export const RISE_PER_TILE_PX = 13;

const MARCH_STEP_TILES = 0.2;
const BISECTIONS = 20;

export interface Relief {
  lowest: number;
  highest: number;
  heightAt(x: number, y: number): number;
}

/** A place on the map, or in the air this many tiles above it. */
export interface Place extends Point {
  altitude?: number;
}

export function pictureX(x: number, y: number): number {
  return (x - y) * HALF_TILE_WIDTH_PX;
}

export function pictureY(x: number, y: number, height: number): number {
  return (x + y) * HALF_TILE_HEIGHT_PX - height * RISE_PER_TILE_PX;
}

export function project(relief: Relief, x: number, y: number, altitude = 0): Point {
  return { x: pictureX(x, y), y: pictureY(x, y, relief.heightAt(x, y) + altitude) };
}

/** The x + y at which ground of this height is drawn on this row of the picture. Greater is nearer the viewer. */
export function depthAt(rowPx: number, height: number): number {
  return (rowPx + height * RISE_PER_TILE_PX) / HALF_TILE_HEIGHT_PX;
}

/** The ground seen at a point of the picture: the first that a ray from the viewer meets. It may be off the map. */
export function pickGround(relief: Relief, picture: Point): Point {
  const across = picture.x / HALF_TILE_WIDTH_PX;
  const isInAir = (depth: number): boolean =>
    depth > depthAt(picture.y, relief.heightAt((depth + across) / 2, (depth - across) / 2));

  const furthest = depthAt(picture.y, relief.lowest);
  let air = depthAt(picture.y, relief.highest) + MARCH_STEP_TILES;
  while (air > furthest && isInAir(air - MARCH_STEP_TILES)) air -= MARCH_STEP_TILES;

  let earth = air - MARCH_STEP_TILES;
  for (let round = 0; round < BISECTIONS; round++) {
    const middle = (air + earth) / 2;
    if (isInAir(middle)) air = middle;
    else earth = middle;
  }
  return { x: (air + across) / 2, y: (air - across) / 2 };
}
