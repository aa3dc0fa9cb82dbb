/** Choosing where to go. A goal is always somewhere that the animal can get to. */
import { length, type Point } from "../../core/maths.ts";
import { NO_SIDE, wetSide } from "../../land/land.ts";
import { isLineOpen } from "../../land/line.ts";
import { centreX, centreY, STEP_X, STEP_Y } from "../../land/topology.ts";
import { strays } from "../../wildlife/haunts.ts";
import type { World } from "../../world.ts";
import { flies } from "../height.ts";
import { canGetTo, rangeOf } from "../range.ts";
import { Route } from "../table.ts";

const WANDER_TILES_X = 10;
const WANDER_TILES_Y = 5;
const SEARCH_CELL_TILES = 13;
/** A fleeing animal takes only a clear run: a way round could lead back to its enemy. Hemmed in, it settles for less. */
const FLEE_RUN_TILES = [6, 3, 1];
const GOAL_TRIES = 8;
/** For this many of them it keeps to its own ground. */
const LOYAL_TRIES = 5;
/** So that one who is put on a high plateau can still roam it. */
const LEVEL_ENOUGH_TILES = 0.5;
/** From the middle of a shore tile to the water's edge. */
const TO_WATER_TILES = 0.45;

/** Cosine and sine of the turns that a fleeing animal tries, in order: none, then about 16°, 37°, 53°, 74°, 90°, 127°. */
const FLEE_TURNS = [
  [1, 0],
  ...[
    [0.96, 0.28],
    [0.8, 0.6],
    [0.6, 0.8],
    [0.28, 0.96],
    [0, 1],
    [-0.6, 0.8],
  ].flatMap(([cosine, sine]) => [
    [cosine, sine],
    [cosine, -sine],
  ]),
];

/** Scratch: it carries nothing from one goal to the next. */
const goal: Point = { x: 0.5, y: 0.5 };

export function setGoal({ animals, topology }: World, animal: number, x: number, y: number): void {
  goal.x = x;
  goal.y = y;
  topology.settle(goal);
  animals.goalX[animal] = goal.x;
  animals.goalY[animal] = goal.y;
  animals.route[animal] = Route.unplanned;
}

function stayPut(world: World, animal: number): void {
  setGoal(world, animal, world.animals.x[animal], world.animals.y[animal]);
}

/** Above the tree line there is nothing to find, so a roaming animal does not climb there. */
export function tryGoal(world: World, animal: number, x: number, y: number): boolean {
  const { animals, land, topology } = world;
  const here = topology.tileAt(animals.x[animal], animals.y[animal]);
  if (!canGetTo(land, rangeOf(world, animal), x, y)) return false;
  if (land.elevation[topology.tileAt(x, y)] > Math.max(land.treeLine, land.elevation[here] + LEVEL_ENOUGH_TILES))
    return false;
  setGoal(world, animal, x, y);
  return true;
}

export function chooseWanderGoal(world: World, animal: number): void {
  const { x, y } = world.animals;
  const random = world.random.behaviour;
  for (let tries = 0; tries < GOAL_TRIES; tries++) {
    const offsetX = random.between(-WANDER_TILES_X, WANDER_TILES_X);
    const offsetY = random.between(-WANDER_TILES_Y, WANDER_TILES_Y);
    if (tries < LOYAL_TRIES && strays(world, animal, x[animal] + offsetX, y[animal] + offsetY)) continue;
    if (tryGoal(world, animal, x[animal] + offsetX, y[animal] + offsetY)) return;
  }
  stayPut(world, animal);
}

/** A point in one of the eight cells round its own: a long way across the world is made of short, cheap routes. */
export function chooseSearchGoal(world: World, animal: number): void {
  const { x, y } = world.animals;
  const random = world.random.behaviour;
  for (let tries = 0; tries < GOAL_TRIES; tries++) {
    const step = random.below(STEP_X.length);
    const column = Math.floor(x[animal] / SEARCH_CELL_TILES) + STEP_X[step] + random.fraction();
    const row = Math.floor(y[animal] / SEARCH_CELL_TILES) + STEP_Y[step] + random.fraction();
    if (tries < LOYAL_TRIES && strays(world, animal, column * SEARCH_CELL_TILES, row * SEARCH_CELL_TILES)) continue;
    if (tryGoal(world, animal, column * SEARCH_CELL_TILES, row * SEARCH_CELL_TILES)) return;
  }
  chooseWanderGoal(world, animal);
}

function hasClearRun(world: World, animal: number, offsetX: number, offsetY: number): boolean {
  const { land, animals } = world;
  const x = animals.x[animal];
  const y = animals.y[animal];
  if (flies(world, animal)) return canGetTo(land, rangeOf(world, animal), x + offsetX, y + offsetY);
  return isLineOpen(land, x, y, offsetX, offsetY);
}

/** Straight away from the enemy, or as near to that as the trees, the water and the walls allow. */
export function chooseFleeGoal(world: World, animal: number, enemy: number): void {
  const { animals, topology } = world;
  const { x, y, headingX, headingY } = animals;
  const offsetX = topology.offsetX(x[enemy], y[enemy], x[animal], y[animal]);
  const offsetY = topology.offsetY(x[enemy], y[enemy], x[animal], y[animal]);
  const tiles = length(offsetX, offsetY);
  const awayX = tiles > 0 ? offsetX / tiles : headingX[animal];
  const awayY = tiles > 0 ? offsetY / tiles : headingY[animal];
  // Turning first to the side it already faces keeps it from dithering against a wall.
  const side = awayX * headingY[animal] - awayY * headingX[animal] >= 0 ? 1 : -1;
  for (const ahead of FLEE_RUN_TILES) {
    for (const turn of FLEE_TURNS) {
      const runX = (awayX * turn[0] - awayY * turn[1] * side) * ahead;
      const runY = (awayX * turn[1] * side + awayY * turn[0]) * ahead;
      if (!hasClearRun(world, animal, runX, runY)) continue;
      setGoal(world, animal, x[animal] + runX, y[animal] + runY);
      return;
    }
  }
  // In a dead end, it bolts any way at all.
  chooseWanderGoal(world, animal);
}

/** Something in reach is already being eaten or drunk; the animal steps up to it if nothing is in the way. */
export function stepUpTo(world: World, animal: number, toX: number, toY: number): void {
  const { animals, topology } = world;
  const x = animals.x[animal];
  const y = animals.y[animal];
  const isClear = hasClearRun(world, animal, topology.offsetX(x, y, toX, toY), topology.offsetY(x, y, toX, toY));
  setGoal(world, animal, isClear ? toX : x, isClear ? toY : y);
}

export function stepUpToWater(world: World, animal: number): void {
  const { animals, land, topology } = world;
  const shore = animals.shore[animal];
  const side = wetSide(land, shore);
  if (side === NO_SIDE) {
    stayPut(world, animal);
    return;
  }
  const x = centreX(topology, shore) + STEP_X[side] * TO_WATER_TILES;
  const y = centreY(topology, shore) + STEP_Y[side] * TO_WATER_TILES;
  stepUpTo(world, animal, x, y);
}
