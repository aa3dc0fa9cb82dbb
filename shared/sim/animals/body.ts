/** The body: its tanks of food and water, its health and its stamina, and how each changes by the hour. */
import { DeathCause, State } from "../../content/states.ts";
import { hungerIn, MILD_CELSIUS, thermometerOf, thirstIn } from "../weather/living.ts";
import type { World } from "../world.ts";
import type { Kind } from "./kinds.ts";
import { metabolicLoad } from "./metabolism.ts";
import { Pregnancy, type Animals } from "./table.ts";

export const FULL_HEALTH = 100;
export const FULL_STAMINA = 100;
const TANK_PER_MASS = 100;
const NEEDY_FRACTION = 0.5;
const PREGNANCY_LOAD = 1.2;
const HEALTH_PER_HOUR = 1;
/** Twice the stamina costs this much more food and water. */
const ENDURANCE_LOAD = 0.15;
/** At home it burns this share, and feels neither cold nor heat. */
const SHELTERED_LOAD = 0.6;

/** The most food, and the most water, that a body holds. */
export function tankSize(size: number): number {
  return TANK_PER_MASS * size * size * size;
}

export function isHungry({ food, size }: Animals, animal: number): boolean {
  return food[animal] <= tankSize(size[animal]) * NEEDY_FRACTION;
}

export function isThirsty({ water, size }: Animals, animal: number): boolean {
  return water[animal] <= tankSize(size[animal]) * NEEDY_FRACTION;
}

export function isContent(animals: Animals, animal: number): boolean {
  return !isHungry(animals, animal) && !isThirsty(animals, animal);
}

export function burnReserves(world: World): void {
  const { animals, kinds, topology } = world;
  const warmthOn = thermometerOf(world);
  const { kind, state, size, speed, pregnancy, endurance, food, water } = animals;
  for (let animal = 0; animal < animals.count; animal++) {
    if (state[animal] === State.dead) continue;
    const { hungerPerHour, thirstPerHour } = kinds[kind[animal]];
    const isSheltered = state[animal] === State.shelter;
    const load =
      metabolicLoad(size[animal], speed[animal]) *
      (pregnancy[animal] === Pregnancy.none ? 1 : PREGNANCY_LOAD) *
      (1 + ENDURANCE_LOAD * (endurance[animal] - 1)) *
      (isSheltered ? SHELTERED_LOAD : 1);
    const celsius =
      warmthOn && !isSheltered ? warmthOn(topology.tileAt(animals.x[animal], animals.y[animal])) : MILD_CELSIUS;
    food[animal] = Math.max(0, food[animal] - load * hungerPerHour * hungerIn(celsius));
    water[animal] = Math.max(0, water[animal] - load * thirstPerHour * thirstIn(celsius));
  }
}

export function updateHealth({ animals, kinds }: World): void {
  const { state, health, food, water } = animals;
  for (let animal = 0; animal < animals.count; animal++) {
    if (state[animal] === State.dead || health[animal] === 0) continue;
    if (food[animal] === 0) {
      const { isWild, ways } = kinds[animals.kind[animal]];
      harm(animals, animal, HEALTH_PER_HOUR / (isWild ? ways.fasting : 1), DeathCause.hunger);
    }
    if (water[animal] === 0) harm(animals, animal, HEALTH_PER_HOUR, DeathCause.thirst);
    if (isContent(animals, animal)) health[animal] = Math.min(FULL_HEALTH, health[animal] + HEALTH_PER_HOUR);
  }
}

/** Whatever takes the last of its health is the cause of its death, which follows at the end of the tick. */
export function harm({ health, deathCause }: Animals, animal: number, amount: number, cause: number): void {
  if (health[animal] === 0) return;
  health[animal] = Math.max(0, health[animal] - amount);
  if (health[animal] === 0) deathCause[animal] = cause;
}

/** In the wild, speed beyond the founders' is paid for in breath, by its cube. That is what ends the arms race. */
function strainOf({ isWild, genes }: Kind, speed: number): number {
  const excess = isWild ? Math.max(1, speed / genes.speed.founderMean) : 1;
  return excess * excess * excess;
}

export function updateStamina({ animals, kinds }: World): void {
  const { kind, state, stamina, endurance, speed } = animals;
  for (let animal = 0; animal < animals.count; animal++) {
    if (state[animal] === State.dead) continue;
    const { staminaLossPerHour, staminaGainPerHour } = kinds[kind[animal]];
    stamina[animal] =
      state[animal] === State.flee || state[animal] === State.hunt
        ? Math.max(
            0,
            stamina[animal] - (staminaLossPerHour * strainOf(kinds[kind[animal]], speed[animal])) / endurance[animal],
          )
        : Math.min(FULL_STAMINA, stamina[animal] + staminaGainPerHour);
  }
}
