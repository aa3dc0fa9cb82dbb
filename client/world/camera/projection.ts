/**
 * The 2:1 projection between the map, in tiles, and the picture, in pixels at zoom 1. A bounded world is seen from a
 * corner, as a diamond. A planet is seen from the south, and its picture repeats from side to side.
 */
import { TILE_HEIGHT_PX, TILE_WIDTH_PX } from "../../../assets/catalogue.ts";
import type { Rules } from "../../../shared/content/rules.ts";
import type { WorldSize } from "../../../shared/protocol/chunks.ts";
import type { Point } from "../world-view.ts";

export const HALF_TILE_WIDTH_PX = TILE_WIDTH_PX / 2;
export const HALF_TILE_HEIGHT_PX = TILE_HEIGHT_PX / 2;

/** Less than a true isometric view's 19.6, so that hills seldom hide what is behind them. */
export const RISE_PER_TILE_PX = 13;

const MARCH_STEP_TILES = 0.2;
const BISECTIONS = 20;

export type Shape = Rules["world.shape"];

export class Projection {
  readonly isPlanet: boolean;
  /** The cosine and sine of the map's turn on the screen, times √2. The shaders are given these. */
  readonly cos: number;
  readonly sin: number;
  /** Once round a planet. 0 for a bounded world. */
  readonly lapTiles: number;
  readonly lapPx: number;

  constructor({ width }: WorldSize, shape: Shape = "bounded") {
    this.isPlanet = shape === "planet";
    this.cos = this.isPlanet ? Math.SQRT2 : 1;
    this.sin = this.isPlanet ? 0 : 1;
    this.lapTiles = this.isPlanet ? width : 0;
    this.lapPx = this.pictureX(this.lapTiles, 0);
  }

  /** How far a place, or a direction, is to the right. */
  across(x: number, y: number): number {
    return x * this.cos - y * this.sin;
  }

  /** How far it is towards the viewer. */
  depth(x: number, y: number): number {
    return x * this.sin + y * this.cos;
  }

  placeAt(across: number, depth: number): Point {
    return { x: (depth * this.sin + across * this.cos) / 2, y: (depth * this.cos - across * this.sin) / 2 };
  }

  pictureX(x: number, y: number): number {
    return this.across(x, y) * HALF_TILE_WIDTH_PX;
  }

  pictureY(x: number, y: number, height: number): number {
    return this.depth(x, y) * HALF_TILE_HEIGHT_PX - height * RISE_PER_TILE_PX;
  }

  /** The shortest way east, in tiles, that comes to the same as this one. */
  shortest(eastTiles: number): number {
    return this.isPlanet ? eastTiles - this.lapTiles * Math.round(eastTiles / this.lapTiles) : eastTiles;
  }

  shortestPx(rightPx: number): number {
    return this.isPlanet ? rightPx - this.lapPx * Math.round(rightPx / this.lapPx) : rightPx;
  }

  /** An x in the map's own coordinates. */
  wrap(x: number): number {
    const lap = this.lapTiles;
    return !this.isPlanet || (x >= 0 && x < lap) ? x : ((x % lap) + lap) % lap;
  }

  /** Whether the shortest way between two places is over a pole, where the picture has a break. */
  isOverPole(from: Point, to: Point): boolean {
    if (!this.isPlanet) return false;
    const east = Math.abs(this.shortest(to.x - from.x));
    return Math.hypot(this.lapTiles / 2 - east, this.shortest(to.y + from.y)) < Math.hypot(east, to.y - from.y);
  }
}

export interface Relief {
  projection: Projection;
  lowest: number;
  highest: number;
  heightAt(x: number, y: number): number;
}

/** A place on the map, or in the air this many tiles above it. */
export interface Place extends Point {
  altitude?: number;
}

export function project(relief: Relief, x: number, y: number, altitude = 0): Point {
  const { projection } = relief;
  return { x: projection.pictureX(x, y), y: projection.pictureY(x, y, relief.heightAt(x, y) + altitude) };
}

/** The depth at which ground of this height is drawn on this row of the picture. */
export function depthAt(rowPx: number, height: number): number {
  return (rowPx + height * RISE_PER_TILE_PX) / HALF_TILE_HEIGHT_PX;
}

/** The ground seen at a point of the picture: the first that a ray from the viewer meets. It may be off the map. */
export function pickGround(relief: Relief, picture: Point): Point {
  const { projection } = relief;
  const across = picture.x / HALF_TILE_WIDTH_PX;
  const isInAir = (depth: number): boolean => {
    const { x, y } = projection.placeAt(across, depth);
    return depth > depthAt(picture.y, relief.heightAt(x, y));
  };

  const furthest = depthAt(picture.y, relief.lowest);
  let air = depthAt(picture.y, relief.highest) + MARCH_STEP_TILES;
  while (air > furthest && isInAir(air - MARCH_STEP_TILES)) air -= MARCH_STEP_TILES;

  let earth = air - MARCH_STEP_TILES;
  for (let round = 0; round < BISECTIONS; round++) {
    const middle = (air + earth) / 2;
    if (isInAir(middle)) air = middle;
    else earth = middle;
  }
  const { x, y } = projection.placeAt(across, air);
  return { x: projection.wrap(x), y };
}
