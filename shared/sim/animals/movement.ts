/** Movement: how fast each animal goes this tick, on foot or on the wing. */
import { State, STATE_KEYS, type StateKey } from "../../content/states.ts";
import { TICKS_PER_SECOND } from "../../content/time.ts";
import { runFromFire } from "../fire/escape.ts";
import type { World } from "../world.ts";
import { isNearGoal } from "./distances.ts";
import { fly } from "./flight.ts";
import { isWildUnder } from "./kinds.ts";
import { renewRouteBudget, type Pace } from "./routes.ts";
import { Gait } from "./table.ts";
import { runFromFlood, wadingPace } from "./wading.ts";
import { walk } from "./walking.ts";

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

/** Courting is done at a walk, but a walk to a distant call outlasts a full stomach, and the hungry do not mate. */
const COURTING_TILES = 15;

/** Scratch: it carries nothing from one animal to the next. */
const pace: Pace = { stride: 0.5, stopsShort: 0.5 };

export function moveAnimals(world: World): void {
  const { animals, kinds, land } = world;
  const { kind, state, speed, vigour, stamina, gait, size, drag, wading, count } = animals;
  const isWild = isWildUnder(world.rules);
  const isAlight = world.fire.burning.length > 0;
  const canWade = land.wadeDepth > 0;
  const isGroundHeavy = canWade || world.weather.map !== null;
  renewRouteBudget(world);
  // A random start, so that the same rows do not always find the route budget spent.
  for (let turn = 0, animal = world.random.behaviour.below(count); turn < count; turn++) {
    animal = animal + 1 < count ? animal + 1 : 0;
    if (isAlight && runFromFire(world, animal)) continue;
    const isFlooded = canWade && (!isWild || wading[animal] === 1) && runFromFlood(world, animal);
    const manner = GAIT_OF_STATE[state[animal]];
    gait[animal] = isFlooded ? Gait.run : Gait.stand;
    if (isFlooded || manner === Gait.stand) continue;
    const hurries = manner === Gait.run || (state[animal] === State.pursueMate && answersCall(world, animal));
    const runs = hurries && stamina[animal] > 0;
    const { runFactor, walkFactor, flight, hasReflexes } = kinds[kind[animal]];
    pace.stride = (speed[animal] * vigour[animal] * (runs ? runFactor : walkFactor)) / TICKS_PER_SECOND;
    pace.stopsShort = hasReflexes ? 0 : STOPS_SHORT_IN_STATE[state[animal]] * size[animal];
    if (flight === null && isWild) pace.stride *= 1 - drag[animal];
    else if (flight === null && isGroundHeavy) pace.stride *= wadingPace(world, animal);
    const hasMoved = flight === null ? walk(world, animal, pace) : fly(world, animal, pace);
    if (hasMoved) gait[animal] = runs ? Gait.run : Gait.walk;
  }
}

function answersCall(world: World, animal: number): boolean {
  return world.kinds[world.animals.kind[animal]].mateCallTiles > 0 && !isNearGoal(world, animal, COURTING_TILES);
}
