/** The rivers of new land. Each runs from a spring to the sea or the map's edge; a valley's first goes through a lake. */
import type { Rules } from "../../content/rules.ts";
import type { Point } from "../core/maths.ts";
import type { Random } from "../core/random.ts";
import { LEAST_SURPLUS, type Country } from "./country.ts";
import { levelOf, type Land } from "./land.ts";
import { findTileNear } from "./places.ts";
import { cutBed } from "./river-bed.ts";
import { findCourse, type Aim } from "./river-course.ts";
import { centreX, centreY, distance, isOnEdge, NO_TILE, STEP_X, STEP_Y, tileBeside } from "./topology.ts";

const SPRING_STEPS = 42;
/** Any more would flood a small map. */
const TILES_PER_RIVER = 2500;
const SITES_TRIED = 400;
/** A river keeps this far from other waters, which its bed would drain. */
const BERTH_TILES = 8;
const SPRINGS_APART_TILES = 32;
const FAR_INLAND_TILES = 32;
const WATER_TOLL = 400;
const EDGE_TILES = 4;
const LOWEST_MOUTH = -4;

/** Given a country, they rise only where it has water to spare, and each away from the others. */
export function addRivers(land: Land, rules: Rules, random: Random, country: Country | null = null): void {
  // On a planet with no sea a river has nowhere to end, and would flood it.
  if (rules["world.shape"] === "planet" && !land.sea.includes(1)) return;
  const isCut = new Uint8Array(rules["world.rivers"] > 0 ? land.open.length : 0);
  const springs: Point[] = [];
  const yieldOf = (tile: number): number => {
    if (!country) return 0;
    const { x, y } = placeOf(land, tile);
    if (springs.some((other) => distance(land.topology, x, y, other.x, other.y) < SPRINGS_APART_TILES))
      return -Infinity;
    const surplus = country.surplusAt(tile);
    return surplus < LEAST_SURPLUS ? -Infinity : Math.sqrt(surplus) / 3 + tilesInland(land, x, y) / 2;
  };
  const count = Math.min(rules["world.rivers"], Math.ceil(land.open.length / TILES_PER_RIVER));
  for (let river = 0; river < count; river++) {
    const seed = random.below(1 << 30);
    const lake = river === 0 && rules["world.landform"] === "valley" ? findMiddleLake(land) : new Set<number>();
    const toll = (tile: number): number => (isNearWater(land, tile, lake, isCut) ? WATER_TOLL : 0);
    const [inLake] = lake;
    const spring = siteSpring(land, random, { toll, yieldOf }, lake.size > 0 ? placeOf(land, inLake) : null);
    if (spring === NO_TILE) return;
    const isAtSea = (tile: number): boolean => land.sea[tile] === 1;
    const outward: Aim = { toll, isMouth: (tile) => isAtSea(tile) || isNearEdge(land, tile) };
    const run = (from: number, aim: Aim, top: number, foot: number): void => {
      const course = findCourse(land, from, aim, seed);
      // It starts where it last leaves its lake, and ends at the first water after that.
      const rest = course.slice(lake.has(from) ? course.findLastIndex((tile) => lake.has(tile)) + 1 : 0);
      const end = rest.findIndex((tile) => land.water[tile] > 0);
      const bed = end < 0 ? toEdge(land, rest) : rest.slice(0, end);
      if (bed.length > 0) cutBed(land, bed, top, end < 0 ? foot : levelOf(land, rest[end]), isCut);
    };
    if (lake.size === 0) run(spring, outward, land.elevation[spring], LOWEST_MOUTH);
    else {
      const level = levelOf(land, inLake);
      run(spring, { toll, isMouth: (tile) => lake.has(tile) }, land.elevation[spring], level);
      run(inLake, outward, level, LOWEST_MOUTH);
    }
    land.spring[spring] = SPRING_STEPS;
    springs.push(placeOf(land, spring));
  }
}

/** Roughly, and up to a limit. A spring by the coast would make a river of a few steps. */
function tilesInland({ sea, topology }: Land, x: number, y: number): number {
  let tiles = 0;
  const isCoast = (): boolean =>
    STEP_X.some((stepX, step) => sea[topology.tileAt(x + stepX * tiles, y + STEP_Y[step] * tiles)] === 1);
  while (tiles < FAR_INLAND_TILES && !isCoast()) tiles += 4;
  return tiles;
}

function placeOf({ topology }: Land, tile: number): Point {
  return { x: centreX(topology, tile), y: centreY(topology, tile) };
}

/** The lake that the view opens on, deepest tile first. */
function findMiddleLake(land: Land): Set<number> {
  const { topology, water, sea } = land;
  const middle = { x: topology.width / 2, y: topology.height / 2 };
  const start = findTileNear(land, middle, 40, (tile) => water[tile] > 0 && sea[tile] === 0);
  const tiles = new Set(start === NO_TILE ? [] : [start]);
  for (const tile of tiles) {
    for (let side = 0; side < 4; side++)
      if (water[tileBeside(topology, tile, side)] > 0) tiles.add(tileBeside(topology, tile, side));
  }
  return new Set([...tiles].toSorted((one, other) => water[other] - water[one]));
}

function isNearWater(land: Land, tile: number, own: ReadonlySet<number>, isCut: Uint8Array): boolean {
  const { x, y } = placeOf(land, tile);
  for (const tiles of [0, BERTH_TILES / 2, BERTH_TILES]) {
    for (let step = 0; step < STEP_X.length; step++) {
      const near = land.topology.tileAt(x + STEP_X[step] * tiles, y + STEP_Y[step] * tiles);
      if (isCut[near] === 1 || (land.water[near] > 0 && land.sea[near] === 0 && !own.has(near))) return true;
    }
  }
  return false;
}

function isNearEdge(land: Land, tile: number): boolean {
  const { x, y } = placeOf(land, tile);
  return STEP_X.some(
    (stepX, step) => land.topology.tileAt(x + stepX * EDGE_TILES, y + STEP_Y[step] * EDGE_TILES) === NO_TILE,
  );
}

/** Carries a course on by the shortest way off the map. */
function toEdge(land: Land, course: number[]): number[] {
  const ways = [0, 1, 2, 3].map((side) => {
    const way = course.slice(-1);
    while (way.length > 0 && way.length <= 2 * EDGE_TILES && !isOnEdge(land.topology, way[way.length - 1])) {
      way.push(tileBeside(land.topology, way[way.length - 1], side));
    }
    return way.slice(1);
  });
  return course.concat(ways.toSorted((one, other) => one.length - other.length)[0]);
}

/** High, but on ground that is walked; and the wetter and the nearer to its lake the better. */
function siteSpring(
  land: Land,
  random: Random,
  { toll, yieldOf }: Record<"toll" | "yieldOf", (tile: number) => number>,
  lake: Point | null,
): number {
  const { topology, elevation, water } = land;
  let best = { tile: NO_TILE, merit: -Infinity };
  for (let tries = 0; tries < SITES_TRIED; tries++) {
    const tile = random.below(water.length);
    if (
      water[tile] > 0 ||
      elevation[tile] > Math.min(land.treeLine, land.rockLine) ||
      toll(tile) > 0 ||
      isNearEdge(land, tile)
    )
      continue;
    const { x, y } = placeOf(land, tile);
    const merit = elevation[tile] + yieldOf(tile) - (lake ? 0.04 * distance(topology, x, y, lake.x, lake.y) : 0);
    if (merit > best.merit) best = { tile, merit };
  }
  return best.tile;
}
