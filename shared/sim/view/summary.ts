/** What an animal is doing, in plain words. */
import { DEATH_CAUSE_KEYS, State, STATE_KEYS, type DeathCauseKey } from "../../content/states.ts";
import { isContent, isHungry, isThirsty } from "../animals/body.ts";
import { altitudeOf, flies } from "../animals/height.ts";
import { Pregnancy } from "../animals/table.ts";
import { NO_REF, NO_ROW, rowOf } from "../core/table.ts";
import { dangerTo } from "../fire/escape.ts";
import type { World } from "../world.ts";

const DEATHS: Record<DeathCauseKey, string> = {
  eaten: "Killed by a hunter.",
  hunger: "Starved to death.",
  thirst: "Died of thirst.",
  age: "Died of old age.",
  fire: "Died in a fire.",
};

export function hours(count: number): string {
  return count <= 1 ? "an hour" : `${count} hours`;
}

export function summarise(world: World, animal: number): string {
  const { animals, kinds } = world;
  const state = STATE_KEYS[animals.state[animal]];
  if (state === "dead") {
    const cause = DEATH_CAUSE_KEYS[animals.deathCause[animal]];
    const hunters = kinds[animals.kind[animal]].predatorKinds;
    return cause === "eaten" && hunters.length === 1 ? `Killed by a ${kinds[hunters[0]].name}.` : DEATHS[cause];
  }
  if (state === "flee" && dangerTo(world, animal) > 0) return "Running from the fire!";
  if (kinds[animals.kind[animal]].hasReflexes) return reflex(world, animal);
  const sentences = [activity(world, animal)];
  if (animals.food[animal] === 0) sentences.push("Starving.");
  if (animals.water[animal] === 0) sentences.push("Parched.");
  if (animals.stamina[animal] === 0) sentences.push("Out of breath.");
  if (animals.pregnancy[animal] !== Pregnancy.none && state !== "birth") {
    sentences.push(`Pregnant, due within ${hours(animals.breedingHoursLeft[animal])}.`);
  }
  return sentences.join(" ");
}

function reflex(world: World, animal: number): string {
  const { state, goalZ, z, biteCueTicksLeft } = world.animals;
  const rise = flies(world, animal) ? goalZ[animal] - z[animal] : 0;
  if (biteCueTicksLeft[animal] > 0) return rise > 0 ? "Climbing away with its kill." : "Has just made a kill.";
  if (state[animal] === State.flee) return "Running from every hunter in sight!";
  if (state[animal] === State.hunt) return `${rise < -1 ? "Diving at" : "Making for"} the spot where it saw prey.`;
  return world.kinds[world.animals.kind[animal]].eatsPlants
    ? "Wandering, and grazing as it goes."
    : "Looking for prey.";
}

function activity(world: World, animal: number): string {
  const { animals, kinds } = world;
  const isAloft = altitudeOf(world, animal) > 1;
  const { eatsPlants, ways } = kinds[animals.kind[animal]];
  const nameOf = (row: number): string => (row === NO_ROW ? "something" : `a ${kinds[animals.kind[row]].name}`);
  const prey = rowOf(animals, animals.prey[animal]);
  switch (STATE_KEYS[animals.state[animal]]) {
    case "wander":
      return isAloft ? "Soaring." : "Wandering.";
    case "searchWorld":
      if (kinds[animals.kind[animal]].isWild && isContent(animals, animal))
        return animals.home[animal] === NO_REF ? "Looking for a home." : "Answering a howl.";
      if (isHungry(animals, animal) === isThirsty(animals, animal)) return "Searching for food and water.";
      if (isThirsty(animals, animal)) return "Thirsty, and searching for water.";
      return `Hungry, and searching for ${eatsPlants ? "plants" : "prey"}.`;
    case "pursueFood":
      return "Hungry, and off to a plant.";
    case "pursueWater":
      return "Thirsty, and off to the water.";
    case "hunt":
      return prey !== NO_ROW && animals.health[prey] === 0
        ? "Going to feed on a carcass."
        : `${isAloft ? "Diving at" : "Chasing"} ${nameOf(prey)}.`;
    case "eat":
      return eatsPlants ? "Nibbling a plant." : `Eating ${nameOf(prey)}.`;
    case "drink":
      return "Drinking.";
    case "pursueMate":
      return "Courting.";
    case "birth":
      return "Giving birth.";
    case "flee":
      return `Fleeing from ${nameOf(rowOf(animals, animals.enemy[animal]))}!`;
    case "goHome":
      return `Going home to its ${ways.home.name}.`;
    case "shelter":
      return `${animals.drowsy[animal] === 1 ? "Asleep" : "Safe"} in its ${ways.home.name}.`;
    case "howl":
      return "Howling, to gather the pack and warn off strangers.";
    case "idle":
    case "dead":
      return isAloft ? "Hovering." : "Resting.";
  }
}
