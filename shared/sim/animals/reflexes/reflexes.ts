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
import { catchPrey, nibblePlant } from "./meals.ts";

/** For a body of the founders' mean. */
const ENERGY_PER_SECOND = 1;
const ARRIVAL_TILES = 0.01;

export function followReflexes(world: World, animal: number): void {
  const { animals, kinds, plants } = world;
  const { food, size, speed, health } = animals;
  // It has been eaten earlier in this tick.
  if (health[animal] === 0) return;
  const { eatsPlants, preyKinds, foundersLoad } = kinds[animals.kind[animal]];
  if (eatsPlants && plants.count > 0) nibblePlant(world, animal);
  if (preyKinds.length > 0 && catchPrey(world, animal) && flies(world, animal)) climb(world, animal);

  const load = metabolicLoad(size[animal], speed[animal]) / foundersLoad;
  food[animal] = Math.max(0, food[animal] - (load * ENERGY_PER_SECOND) / TICKS_PER_SECOND);
  if (food[animal] === 0) harm(animals, animal, FULL_HEALTH, DeathCause.hunger);
  else if (hasArrived(world, animal) && !flee(world, animal) && !stalk(world, animal)) roam(world, animal);
}

function hasArrived(world: World, animal: number): boolean {
  const { state, route, z, goalZ } = world.animals;
  if (state[animal] === State.idle || route[animal] === Route.failed) return true;
  if (!isNearGoal(world, animal, ARRIVAL_TILES)) return false;
  return !flies(world, animal) || Math.abs(z[animal] - goalZ[animal]) <= ARRIVAL_TILES;
}
