/** Finding places where something can stand. */
import { clamp, length, type Point } from "../core/maths.ts";
import type { Random } from "../core/random.ts";
import { depthOf, type Land } from "./land.ts";
import { centreX, centreY, forTilesAround, NO_TILE } from "./topology.ts";

/** Half a tile, less a margin that keeps a point from rounding into the next one. */
const INSIDE_TILE = 0.499;
const TRIES_PER_PLACE = 24;

export function randomPlaceOnTile({ topology }: Land, tile: number, random: Random): Point {
  return {
    x: centreX(topology, tile) + random.between(-INSIDE_TILE, INSIDE_TILE),
    y: centreY(topology, tile) + random.between(-INSIDE_TILE, INSIDE_TILE),
  };
}

/** Exactly `count` random places on dry, open ground within a circle; or none, with no draws made, if it has no such ground. */
export function randomPlacesWithin(land: Land, centre: Point, radius: number, count: number, random: Random): Point[] {
  const { topology, open } = land;
  const isWithin = ({ x, y }: Point): boolean => length(x - centre.x, y - centre.y) <= radius;
  const nearestPoint = (tile: Point): Point => ({
    x: clamp(centre.x, tile.x - INSIDE_TILE, tile.x + INSIDE_TILE),
    y: clamp(centre.y, tile.y - INSIDE_TILE, tile.y + INSIDE_TILE),
  });
  const tiles: Point[] = [];
  forTilesAround(topology, centre, radius, (tile, x, y) => {
    if (open[tile] === 1 && depthOf(land, tile) === 0 && isWithin(nearestPoint({ x, y }))) tiles.push({ x, y });
  });
  if (tiles.length === 0) return [];

  const draw = (): Point => {
    for (let tries = 1; ; tries++) {
      const tile = tiles[random.below(tiles.length)];
      const x = tile.x + random.between(-INSIDE_TILE, INSIDE_TILE);
      const y = tile.y + random.between(-INSIDE_TILE, INSIDE_TILE);
      if (isWithin({ x, y })) return { x, y };
      if (tries === TRIES_PER_PLACE) return nearestPoint(tile);
    }
  };
  const places = Array.from({ length: count }, draw);
  for (const place of places) topology.settle(place);
  return places;
}

/** A near tile that passes the test, looking in ever wider squares; NO_TILE if there is none. */
export function findTileNear(
  { topology }: Land,
  { x, y }: Point,
  maxTiles: number,
  test: (tile: number) => boolean,
): number {
  for (let ring = 0; ring <= maxTiles; ring++) {
    let best = NO_TILE;
    let bestSquared = Infinity;
    for (let down = -ring; down <= ring; down++) {
      const step = Math.abs(down) === ring ? 1 : 2 * ring;
      for (let across = -ring; across <= ring; across += step) {
        const tile = topology.tileAt(x + across, y + down);
        const squared = across * across + down * down;
        if (tile === NO_TILE || squared >= bestSquared || !test(tile)) continue;
        best = tile;
        bestSquared = squared;
      }
    }
    if (best !== NO_TILE) return best;
  }
  return NO_TILE;
}
