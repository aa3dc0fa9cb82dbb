/** Walking. Every step is checked against the land, so no walker is ever anywhere but on open ground. */
import { length, type Point } from "../core/maths.ts";
import { isOpenAt } from "../land/land.ts";
import { isLineOpen } from "../land/line.ts";
import type { World } from "../world.ts";
import { planRoute, type Pace } from "./routes.ts";
import { Route, ROUTE_CORNERS } from "./table.ts";

const NEGLIGIBLE_TILES = 1e-3;

/** Scratch: they carry nothing from one step to the next. */
const step: Point = { x: 0.5, y: 0.5 };
const landing: Point = { x: 0.5, y: 0.5 };

/** Takes one stride along its route, and says whether it moved. */
export function walk(world: World, animal: number, { stride, stopsShort }: Pace): boolean {
  const { animals, topology } = world;
  const { x, y, route, cornersLeft } = animals;
  if (route[animal] === Route.unplanned) planRoute(world, animal);
  if (route[animal] === Route.failed) return false;
  const isCornered = route[animal] === Route.cornered;
  let toX = animals.goalX[animal];
  let toY = animals.goalY[animal];
  if (isCornered) {
    const corner = animals.corners[animal * ROUTE_CORNERS + cornersLeft[animal] - 1];
    toX = (corner % topology.width) + 0.5;
    toY = Math.floor(corner / topology.width) + 0.5;
  }
  const offsetX = topology.offsetX(x[animal], y[animal], toX, toY);
  const offsetY = topology.offsetY(x[animal], y[animal], toX, toY);
  const tiles = length(offsetX, offsetY);
  const along = Math.min(stride, isCornered ? tiles : tiles - stopsShort);
  if (isCornered && tiles <= stride && --cornersLeft[animal] === 0) route[animal] = Route.unplanned;
  if (along < NEGLIGIBLE_TILES) return false;

  animals.headingX[animal] = offsetX / tiles;
  animals.headingY[animal] = offsetY / tiles;
  step.x = (offsetX * along) / tiles;
  step.y = (offsetY * along) / tiles;
  return tryStep(world, animal, step) || slide(world, animal, step);
}

/** Its goal has moved behind something, or it was pushed off its line: it slides along, and plans again. */
function slide(world: World, animal: number, { x, y }: Point): boolean {
  world.animals.route[animal] = Route.unplanned;
  return tryStep(world, animal, { x, y: 0 }) || tryStep(world, animal, { x: 0, y });
}

export function tryStep({ animals, land, topology }: World, animal: number, offset: Point): boolean {
  const { x, y } = animals;
  landing.x = x[animal] + offset.x;
  landing.y = y[animal] + offset.y;
  const column = Math.floor(landing.x);
  const row = Math.floor(landing.y);
  const edgesCrossed = Math.abs(column - (x[animal] | 0)) + Math.abs(row - (y[animal] | 0));
  if (edgesCrossed === 1 && !isOpenAt(land, column, row)) return false;
  if (edgesCrossed > 1 && !isLineOpen(land, x[animal], y[animal], offset.x, offset.y)) return false;
  if (topology.settle(landing)) animals.headingY[animal] *= -1;
  x[animal] = landing.x;
  y[animal] = landing.y;
  return true;
}
