/** What an animal does in each tick of a state. */
import { DeathCause, State } from "../../../content/states.ts";
import { TICKS_PER_SECOND } from "../../../content/time.ts";
import { NO_REF, NO_ROW, rowOf } from "../../core/table.ts";
import { NO_SIDE, wetSide } from "../../land/land.ts";
import { centreX, centreY, NO_TILE } from "../../land/topology.ts";
import { grazePlant } from "../../plants/growth.ts";
import { boltForHome } from "../../wildlife/refuge.ts";
import type { World } from "../../world.ts";
import { harm, tankSize } from "../body.ts";
import { conceive } from "../breeding.ts";
import { reachesAnimal } from "../distances.ts";
import { browse } from "../grazing.ts";
import { nearestKnownPlant } from "../memory.ts";
import { metabolicLoad } from "../metabolism.ts";
import { canGetTo, rangeOf } from "../range.ts";
import { SENSE_PERIOD_TICKS } from "../senses/senses.ts";
import { Route } from "../table.ts";
import { chooseFleeGoal, setGoal } from "./goals.ts";

/** How often an animal thinks again about a goal that moves. */
const RETHINK_TICKS = 5;
export const BITE_CUE_TICKS = 6;
/** In a tick, a grazer nibbles from an evolving plant what it burns in this many hours. */
const NIBBLE_HOURS = 3;

export function act(world: World, animal: number, isNewState: boolean): void {
  const { animals, tick } = world;
  const rethinks = isNewState || (animals.id[animal] + tick) % RETHINK_TICKS === 0;
  switch (animals.state[animal]) {
    case State.idle:
    case State.shelter:
    case State.howl:
      if (animals.idleTicksLeft[animal] > 0) animals.idleTicksLeft[animal]--;
      break;
    case State.pursueFood:
      if (rethinks || world.kinds[animals.kind[animal]].isWild) pursueFood(world, animal);
      break;
    case State.pursueWater:
      pursueWater(world, animal);
      break;
    case State.hunt:
      hunt(world, animal, rethinks);
      break;
    case State.pursueMate:
      pursueMate(world, animal, rethinks);
      break;
    case State.flee:
      if (rethinks && !boltForHome(world, animal)) chooseFleeGoal(world, animal, rowOf(animals, animals.enemy[animal]));
      break;
    case State.eat:
      eat(world, animal);
      break;
    case State.drink:
      drink(world, animal);
      break;
  }
}

function pursueFood(world: World, animal: number): void {
  const { animals, plants } = world;
  const plant = nearestKnownPlant(world, animal);
  if (plant === NO_ROW || plants.ref[plant] === animals.plant[animal]) return;
  animals.plant[animal] = plants.ref[plant];
  setGoal(world, animal, plants.x[plant], plants.y[plant]);
}

function pursueWater(world: World, animal: number): void {
  const { animals, land, topology } = world;
  const { shore, goalX, goalY } = animals;
  const x = centreX(topology, shore[animal]);
  const y = centreY(topology, shore[animal]);
  if (!canGetTo(land, rangeOf(world, animal), x, y)) shore[animal] = NO_TILE;
  else if (x !== goalX[animal] || y !== goalY[animal] || animals.route[animal] === Route.failed)
    setGoal(world, animal, x, y);
}

/** Runs at where the other is now, and says whether it is in reach. */
function follow(world: World, animal: number, other: number, rethinks: boolean): boolean {
  const { x, y, goalX, goalY, route } = world.animals;
  goalX[animal] = x[other];
  goalY[animal] = y[other];
  if (rethinks) route[animal] = Route.unplanned;
  return reachesAnimal(world, animal, other);
}

function hunt(world: World, animal: number, rethinks: boolean): void {
  const { animals, kinds } = world;
  const prey = rowOf(animals, animals.prey[animal]);
  if (!follow(world, animal, prey, rethinks) || animals.state[prey] === State.dead) return;
  harm(animals, prey, kinds[animals.kind[animal]].biteDamage * animals.size[animal], DeathCause.eaten);
  animals.biteCueTicksLeft[animal] = BITE_CUE_TICKS;
}

function pursueMate(world: World, animal: number, rethinks: boolean): void {
  const { animals } = world;
  const mate = rowOf(animals, animals.mate[animal]);
  if (!follow(world, animal, mate, rethinks)) return;
  conceive(world, animal, mate);
  animals.mate[animal] = NO_REF;
}

/** The fuller it gets, the slower it eats. */
function eat(world: World, animal: number): void {
  const { animals, plants, kinds } = world;
  const { food, size, speed } = animals;
  const { eatingPerSecond, hungerPerHour, isWild } = kinds[animals.kind[animal]];
  const mostPerSecond = eatingPerSecond * size[animal] * size[animal];
  // With smaller mouthfuls, a costly body could burn its food as fast as it ate, and never finish a meal.
  const hourOfHunger = metabolicLoad(size[animal], speed[animal]) * hungerPerHour;
  const room = tankSize(size[animal]) - food[animal];
  const mouthful = Math.min(room, Math.max(hourOfHunger, Math.min(mostPerSecond, room) / TICKS_PER_SECOND));
  const plant = rowOf(plants, animals.plant[animal]);
  if (plant !== NO_ROW && world.rules.flora === "evolving") {
    // A wild one takes several ticks' nibbles in each of its turns.
    const ticks = isWild ? SENSE_PERIOD_TICKS : 1;
    browse(world, animal, plant, Math.min(room, ticks * Math.min(mouthful, hourOfHunger * NIBBLE_HOURS)));
    return;
  }
  if (plant !== NO_ROW) {
    food[animal] += grazePlant(world, plant, mouthful);
    return;
  }
  const corpse = rowOf(animals, animals.prey[animal]);
  const taken = Math.min(mouthful, food[corpse]);
  food[corpse] -= taken;
  food[animal] += taken;
}

/** Only on arriving does it learn that its water has gone. */
function drink({ animals, kinds, land }: World, animal: number): void {
  const { water, size, shore } = animals;
  if (wetSide(land, shore[animal]) === NO_SIDE) {
    shore[animal] = NO_TILE;
    return;
  }
  const mouthful = (kinds[animals.kind[animal]].drinkingPerSecond * size[animal] * size[animal]) / TICKS_PER_SECOND;
  water[animal] = Math.min(tankSize(size[animal]), water[animal] + mouthful);
}
