/** Movement. Every step is checked against the land, so no walker is ever anywhere but on open ground. */
import { State, STATE_KEYS, type StateKey } from "../../content/states.ts";
import { TICKS_PER_SECOND } from "../../content/time.ts";
import { length, type Point } from "../core/maths.ts";
import { runFromFire } from "../fire/escape.ts";
import { isLineOpen } from "../land/line.ts";
import { centreX, centreY } from "../land/topology.ts";
import type { World } from "../world.ts";
import { tilesToGoal } from "./distances.ts";
import { fly } from "./flight.ts";
import { isWildUnder } from "./kinds.ts";
import { planRoute, renewRouteBudget } from "./routes.ts";
import { Gait, Route, ROUTE_CORNERS } from "./table.ts";
import { runFromFlood, wadingPace } from "./wading.ts";

/** How each state moves, and how far short of its goal it stops, as a fraction of its size. */
const MANNERS: Record<StateKey, [gait: number, stopsShort: number]> = {
  wander: [Gait.walk, 0],
  idle: [Gait.stand, 0],
  searchWorld: [Gait.run, 0],
  pursueFood: [Gait.run, 0],
  pursueWater: [Gait.run, 0],
  hunt: [Gait.run, 0.5],
  eat: [Gait.run, 0.55],
  drink: [Gait.run, 0.1],
  pursueMate: [Gait.walk, 0.5],
  birth: [Gait.stand, 0],
  flee: [Gait.run, 0],
  dead: [Gait.stand, 0],
  goHome: [Gait.run, 0],
  shelter: [Gait.stand, 0],
  howl: [Gait.stand, 0],
};
const GAIT_OF_STATE = Uint8Array.from(STATE_KEYS, (key) => MANNERS[key][0]);
const STOPS_SHORT_IN_STATE = Float64Array.from(STATE_KEYS, (key) => MANNERS[key][1]);

const NEGLIGIBLE_TILES = 1e-3;
/** Courting is done at a walk, but a walk to a distant call outlasts a full stomach, and the hungry do not mate. */
const COURTING_TILES = 15;

/** Scratch: it carries nothing from one step to the next. */
const landing: Point = { x: 0.5, y: 0.5 };

export function moveAnimals(world: World): void {
  const { animals, kinds } = world;
  const { kind, state, speed, vigour, stamina, gait, size, drag, wading, count } = animals;
  const isWild = isWildUnder(world.rules);
  const isAlight = world.fire.burning.length > 0;
  renewRouteBudget(world);
  // A random start, so that the same rows do not always find the route budget spent.
  for (let turn = 0, animal = world.random.behaviour.below(count); turn < count; turn++) {
    animal = animal + 1 < count ? animal + 1 : 0;
    if (isAlight && runFromFire(world, animal)) continue;
    gait[animal] = (!isWild || wading[animal] === 1) && runFromFlood(world, animal) ? Gait.run : Gait.stand;
    if (gait[animal] === Gait.run || GAIT_OF_STATE[state[animal]] === Gait.stand) continue;
    const runs = (GAIT_OF_STATE[state[animal]] === Gait.run || answersCall(world, animal)) && stamina[animal] > 0;
    const { runFactor, walkFactor, flight, hasReflexes } = kinds[kind[animal]];
    const stride = (speed[animal] * vigour[animal] * (runs ? runFactor : walkFactor)) / TICKS_PER_SECOND;
    const stopsShort = hasReflexes ? 0 : STOPS_SHORT_IN_STATE[state[animal]] * size[animal];
    const hasMoved =
      flight === null
        ? walk(world, animal, stride * (isWild ? 1 - drag[animal] : wadingPace(world, animal)), stopsShort)
        : fly(world, animal, stride, stopsShort);
    if (hasMoved) gait[animal] = runs ? Gait.run : Gait.walk;
  }
}

function answersCall(world: World, animal: number): boolean {
  const { animals, kinds } = world;
  if (animals.state[animal] !== State.pursueMate || kinds[animals.kind[animal]].mateCallTiles === 0) return false;
  return tilesToGoal(world, animal) > COURTING_TILES;
}

/** Takes one stride along its route, and says whether it moved. */
function walk(world: World, animal: number, stride: number, stopsShort: number): boolean {
  const { animals, topology } = world;
  const { x, y, route, cornersLeft } = animals;
  if (route[animal] === Route.unplanned) planRoute(world, animal);
  if (route[animal] === Route.failed) return false;
  const isCornered = route[animal] === Route.cornered;
  const corner = isCornered ? animals.corners[animal * ROUTE_CORNERS + cornersLeft[animal] - 1] : 0;
  const toX = isCornered ? centreX(topology, corner) : animals.goalX[animal];
  const toY = isCornered ? centreY(topology, corner) : animals.goalY[animal];
  const offsetX = topology.offsetX(x[animal], y[animal], toX, toY);
  const offsetY = topology.offsetY(x[animal], y[animal], toX, toY);
  const tiles = length(offsetX, offsetY);
  const step = Math.min(stride, isCornered ? tiles : tiles - stopsShort);
  if (isCornered && tiles <= stride && --cornersLeft[animal] === 0) route[animal] = Route.unplanned;
  if (step < NEGLIGIBLE_TILES) return false;

  animals.headingX[animal] = offsetX / tiles;
  animals.headingY[animal] = offsetY / tiles;
  if (tryStep(world, animal, (offsetX * step) / tiles, (offsetY * step) / tiles)) return true;
  // Its goal has moved behind something, or it was pushed off its line: it slides along, and plans again.
  route[animal] = Route.unplanned;
  return tryStep(world, animal, (offsetX * step) / tiles, 0) || tryStep(world, animal, 0, (offsetY * step) / tiles);
}

export function tryStep({ animals, land, topology }: World, animal: number, offsetX: number, offsetY: number): boolean {
  const { x, y } = animals;
  landing.x = x[animal] + offsetX;
  landing.y = y[animal] + offsetY;
  const leavesTile = Math.floor(landing.x) !== Math.floor(x[animal]) || Math.floor(landing.y) !== Math.floor(y[animal]);
  if (leavesTile && !isLineOpen(land, x[animal], y[animal], offsetX, offsetY)) return false;
  if (topology.settle(landing)) animals.headingY[animal] *= -1;
  x[animal] = landing.x;
  y[animal] = landing.y;
  return true;
}
