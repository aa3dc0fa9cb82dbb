/**
 * Reflexes: the behaviour of the Agents.jl example. An animal eats whatever it comes upon and burns one energy reserve.
 * It has no memory, and looks round for a new goal only when it has reached the last.
 */
import { DeathCause, State } from "../../../content/states.ts";
import { TICKS_PER_SECOND } from "../../../content/time.ts";
import type { World } from "../../world.ts";
import { FULL_HEALTH, harm } from "../body.ts";
import { isNearGoal } from "../distances.ts";
import { flies } from "../height.ts";
import { metabolicLoad } from "../metabolism.ts";
import { Route } from "../table.ts";
import { climb, flee, roam, stalk } from "./aims.ts";
import { catchPrey, grazeInPassing, nibblePlant } from "./meals.ts";

/** For a body of the founders' mean. */
const ENERGY_PER_SECOND = 1;
const ARRIVAL_TILES = 0.01;

/** All graze, then all hunt, and then each burns energy and looks round. Turns go from `start`, `stride` rows at a time. */
export function followReflexes(world: World, start: number, stride: number): void {
  if (world.rules.grass === "on") grazeInPassing(world, start, stride);
  feed(world, start, stride);
  burnEnergy(world);
  renewAims(world);
}

function feed(world: World, start: number, stride: number): void {
  const { animals, kinds, plants } = world;
  const { kind, health, biteCueTicksLeft, count } = animals;
  for (let turn = 0, animal = start; turn < count; turn++) {
    animal += animal + stride < count ? stride : stride - count;
    if (biteCueTicksLeft[animal] > 0) biteCueTicksLeft[animal]--;
    if (health[animal] === 0) continue;
    const { eatsPlants, preyKinds } = kinds[kind[animal]];
    if (eatsPlants && plants.count > 0) nibblePlant(world, animal);
    if (preyKinds.length > 0 && catchPrey(world, animal) && flies(world, animal)) climb(world, animal);
  }
}

function burnEnergy({ animals, kinds }: World): void {
  const { kind, food, size, speed, health, count } = animals;
  for (let animal = 0; animal < count; animal++) {
    if (health[animal] === 0) continue;
    const load = metabolicLoad(size[animal], speed[animal]) / kinds[kind[animal]].foundersLoad;
    food[animal] -= (load * ENERGY_PER_SECOND) / TICKS_PER_SECOND;
    if (food[animal] > 0) continue;
    food[animal] = 0;
    harm(animals, animal, FULL_HEALTH, DeathCause.hunger);
  }
}

function renewAims(world: World): void {
  const { animals, topology } = world;
  const { state, route, health, x, y, z, goalX, goalY, goalZ, count } = animals;
  for (let animal = 0; animal < count; animal++) {
    if (health[animal] === 0) continue;
    if (state[animal] !== State.idle && route[animal] !== Route.failed) {
      if (Math.abs(topology.offsetY(x[animal], y[animal], goalX[animal], goalY[animal])) > ARRIVAL_TILES) continue;
      if (!isNearGoal(world, animal, ARRIVAL_TILES)) continue;
      if (flies(world, animal) && Math.abs(z[animal] - goalZ[animal]) > ARRIVAL_TILES) continue;
    }
    if (!flee(world, animal) && !stalk(world, animal)) roam(world, animal);
  }
}
