/** Planning an animal's way to its goal: a straight line where that is clear, and otherwise the router's corners. */
import { State } from "../../content/states.ts";
import { length } from "../core/maths.ts";
import { NO_REF } from "../core/table.ts";
import { isLineOpen } from "../land/line.ts";
import type { World } from "../world.ts";
import { markPlantVisited } from "./memory.ts";
import { Route, ROUTE_CORNERS } from "./table.ts";

/** A goal is worth a detour in proportion to its distance. */
const NODES_PER_ROUTE = 256;
const NODES_PER_TILE = 96;

/** A tick's routes share a budget in nodes, never in time, so a slow machine cannot change who finds a way. */
const NODES_PER_TICK = 20_000;
const NODES_PER_TICK_PER_ANIMAL = 16;

/** Long enough to go elsewhere, instead of standing at the water's edge and wanting the same thing again. */
const BALKED_HOURS = 6;

/** In tiles. They are passed in an object, since V8 allocates for each fraction that a call takes or gives. */
export interface Pace {
  stride: number;
  /** How far short of its goal it stops. */
  stopsShort: number;
}

/** Scratch: it carries nothing from one route to the next. */
const found = new Int32Array(ROUTE_CORNERS);

export function renewRouteBudget(world: World): void {
  world.routeNodesLeft = NODES_PER_TICK + NODES_PER_TICK_PER_ANIMAL * world.animals.count;
}

export function nodesWorth(tiles: number): number {
  return NODES_PER_ROUTE + NODES_PER_TILE * tiles;
}

/** With the budget spent the route stays unplanned: the animal heads straight for its goal and asks again next tick. */
export function planRoute(world: World, animal: number): void {
  const { animals, land, topology, router } = world;
  const { goalX, goalY, route, corners } = animals;
  const x = animals.x[animal];
  const y = animals.y[animal];
  const offsetX = topology.offsetX(x, y, goalX[animal], goalY[animal]);
  const offsetY = topology.offsetY(x, y, goalX[animal], goalY[animal]);
  if (isLineOpen(land, x, y, offsetX, offsetY)) {
    route[animal] = Route.straight;
    return;
  }
  if (world.routeNodesLeft <= 0) return;
  const maxNodes = nodesWorth(length(offsetX, offsetY));
  const count = router.findRoute(x, y, topology.tileAt(goalX[animal], goalY[animal]), maxNodes, found);
  world.routeNodesLeft -= router.nodesUsed;
  for (let corner = 0; corner < count; corner++) corners[animal * ROUTE_CORNERS + corner] = found[count - 1 - corner];
  animals.cornersLeft[animal] = count;
  route[animal] = count > 0 ? Route.cornered : Route.failed;
  if (count === 0) balk(world, animal);
}

export function balk({ animals }: World, animal: number): void {
  const state = animals.state[animal];
  if (state === State.goHome) animals.home[animal] = NO_REF;
  if (state === State.pursueFood) markPlantVisited(animals, animal, animals.plant[animal]);
  if (state === State.pursueFood || state === State.pursueWater || state === State.hunt || state === State.pursueMate) {
    animals.balkedHoursLeft[animal] = BALKED_HOURS;
    animals.mate[animal] = animals.prey[animal] = NO_REF;
  }
}

/** After the land has been edited, every route is suspect. */
export function forgetRoutes({ animals }: World): void {
  animals.route.fill(Route.unplanned, 0, animals.count);
}
