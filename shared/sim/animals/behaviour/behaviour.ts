/** Behaviour: each tick, every living animal makes at most one change of state, and then acts. */
import { State } from "../../../content/states.ts";
import { TICKS_PER_SECOND } from "../../../content/time.ts";
import { NO_REF, NO_ROW, rowOf } from "../../core/table.ts";
import { NO_TILE } from "../../land/topology.ts";
import { howl, rallyPack } from "../../wildlife/packs.ts";
import { headHome, takeShelter } from "../../wildlife/refuge.ts";
import type { World } from "../../world.ts";
import { FULL_STAMINA } from "../body.ts";
import { graze } from "../grazing.ts";
import { markPlantVisited } from "../memory.ts";
import { followReflexes } from "../reflexes/reflexes.ts";
import { SENSE_PERIOD_TICKS } from "../senses/senses.ts";
import { act } from "./actions.ts";
import { findFacts } from "./facts.ts";
import { chooseSearchGoal, chooseWanderGoal, setGoal, stepUpTo, stepUpToWater } from "./goals.ts";
import { Fact, nextState } from "./transitions.ts";

const MAX_IDLE_TICKS = 4 * TICKS_PER_SECOND;

/** A breath caught at once, so that an animal that stops running is not left at walking pace. */
const STAMINA_AFTER_FLEEING = 1;
const STAMINA_AFTER_EXHAUSTION = 3;

const UNHURRIED_STATES = (
  ["wander", "idle", "shelter", "searchWorld", "pursueFood", "pursueWater", "goHome"] as const
).reduce((bits, key) => bits | (1 << State[key]), 0);

export function behave(world: World): void {
  const { animals } = world;
  const { state, count, biteCueTicksLeft, mateCueTicksLeft, alarmCueTicksLeft } = animals;
  const random = world.random.behaviour;
  const hasGrass = world.rules.grass === "on";
  // A random start and direction, so that no row is always first to a meal or a mate.
  const stride = random.chance(0.5) ? 1 : count - 1;
  const start = random.below(count);
  if (world.rules.behaviour === "reflexes") {
    followReflexes(world, start, stride);
    return;
  }
  for (let turn = 0, animal = start; turn < count; turn++) {
    animal += animal + stride < count ? stride : stride - count;
    if (biteCueTicksLeft[animal] > 0) biteCueTicksLeft[animal]--;
    if (mateCueTicksLeft[animal] > 0) mateCueTicksLeft[animal]--;
    if (alarmCueTicksLeft[animal] > 0) alarmCueTicksLeft[animal]--;
    if (state[animal] === State.dead) continue;
    if (hasGrass) graze(world, animal);
    followNeeds(world, animal);
  }
}

function followNeeds(world: World, animal: number): void {
  const { state } = world.animals;
  if (isUndisturbed(world, animal)) return;
  const facts = findFacts(world, animal);
  const next = nextState(state[animal], facts);
  const isNewState = next !== state[animal];
  if (isNewState) {
    leaveState(world, animal, next, facts);
    enterState(world, animal, next);
  }
  act(world, animal, isNewState);
}

/** A wild animal at its ease, or on an errand, thinks again only now and then, unless an enemy gives it cause. */
function isUndisturbed({ animals, kinds, rules, tick }: World, animal: number): boolean {
  if ((animals.id[animal] + tick) % SENSE_PERIOD_TICKS === 0 || animals.enemy[animal] !== NO_REF) return false;
  const state = animals.state[animal];
  const isBrowsing = state === State.eat && animals.plant[animal] !== NO_REF && rules.flora === "evolving";
  if (!(isBrowsing || ((1 << state) & UNHURRIED_STATES) !== 0) || !kinds[animals.kind[animal]].isWild) return false;
  if (animals.idleTicksLeft[animal] > 0) animals.idleTicksLeft[animal]--;
  return true;
}

function leaveState({ animals }: World, animal: number, next: number, facts: number): void {
  const { state, stamina, plant, prey } = animals;
  // A plant with an enemy beside it is passed over too, or it would run there and back until it starved.
  const isDoneWithPlant = (facts & Fact.inReach) !== 0 || next === State.flee;
  if (state[animal] === State.pursueFood && isDoneWithPlant) markPlantVisited(animals, animal, plant[animal]);
  if (next !== State.eat) plant[animal] = NO_REF;
  if (state[animal] === State.flee) stamina[animal] = Math.min(FULL_STAMINA, stamina[animal] + STAMINA_AFTER_FLEEING);
  if ((facts & Fact.exhausted) !== 0) {
    stamina[animal] += STAMINA_AFTER_EXHAUSTION;
    prey[animal] = NO_REF;
  }
}

function enterState(world: World, animal: number, state: number): void {
  const { animals, kinds } = world;
  const { forgetsWaterInState, forgetWaterHours, isWild } = kinds[animals.kind[animal]];
  animals.state[animal] = state;
  if (state === forgetsWaterInState && !isWild && animals.shore[animal] !== NO_TILE) {
    animals.shoreForgottenHours[animal] += forgetWaterHours;
  }
  // No state inherits the last one's goal.
  setGoal(world, animal, animals.x[animal], animals.y[animal]);
  if (state === State.wander) chooseWanderGoal(world, animal);
  else if (state === State.searchWorld) chooseSearchGoal(world, animal);
  else if (state === State.idle) animals.idleTicksLeft[animal] = world.random.behaviour.below(MAX_IDLE_TICKS + 1);
  else if (state === State.drink) stepUpToWater(world, animal);
  else if (state === State.eat) stepUpToMeal(world, animal);
  else if (state === State.goHome) headHome(world, animal);
  else if (state === State.shelter) takeShelter(world, animal);
  else if (state === State.howl) howl(world, animal);
  else if (state === State.hunt && isWild) rallyPack(world, animal);
}

function stepUpToMeal(world: World, animal: number): void {
  const { animals, plants } = world;
  const plant = rowOf(plants, animals.plant[animal]);
  const corpse = rowOf(animals, animals.prey[animal]);
  if (plant !== NO_ROW) stepUpTo(world, animal, plants.x[plant], plants.y[plant]);
  else stepUpTo(world, animal, animals.x[corpse], animals.y[corpse]);
}
