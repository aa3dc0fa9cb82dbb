/** Memory. An animal remembers one shore and a few plants, and forgets both. */
import { NO_REF, NO_ROW, rowOf } from "../core/table.ts";
import { distance, NO_TILE } from "../land/topology.ts";
import type { World } from "../world.ts";
import { PLANTS_REMEMBERED, type Animals } from "./table.ts";

export const PLANT_MEMORY_HOURS = 20;

/** A plant just visited is passed over for this long; otherwise it would be seen again at once, and waited beside. */
export const PLANT_VISITED_HOURS = 8;

export function knowsWater({ shore, shoreForgottenHours }: Animals, animal: number): boolean {
  return shore[animal] !== NO_TILE && shoreForgottenHours[animal] === 0;
}

/** Seeing a plant again does not renew its memory. When memory is full, what would fade soonest gives way. */
export function rememberPlant(animals: Animals, animal: number, plantRef: number): void {
  const { plantMemory, plantMemoryHours, plantsKnown } = animals;
  const first = animal * PLANTS_REMEMBERED;
  let faintest = first;
  for (let entry = first; entry < first + PLANTS_REMEMBERED; entry++) {
    if (plantMemory[entry] === plantRef) return;
    if (Math.abs(plantMemoryHours[entry]) < Math.abs(plantMemoryHours[faintest])) faintest = entry;
  }
  // Among more plants than it can hold in mind, it keeps those that it has only just seen.
  if (plantMemoryHours[faintest] === PLANT_MEMORY_HOURS) return;
  if (plantMemoryHours[faintest] <= 0) plantsKnown[animal]++;
  plantMemory[faintest] = plantRef;
  plantMemoryHours[faintest] = PLANT_MEMORY_HOURS;
}

export function markPlantVisited(animals: Animals, animal: number, plantRef: number): void {
  const { plantMemory, plantMemoryHours, plantsKnown } = animals;
  for (let entry = animal * PLANTS_REMEMBERED; entry < (animal + 1) * PLANTS_REMEMBERED; entry++) {
    if (plantMemory[entry] !== plantRef || plantMemoryHours[entry] <= 0) continue;
    plantMemoryHours[entry] = -PLANT_VISITED_HOURS;
    plantsKnown[animal]--;
  }
}

/** The nearest plant that it remembers or is already going to, or NO_ROW. Plants that have gone are struck off. */
export function nearestKnownPlant({ animals, plants, topology }: World, animal: number): number {
  const { x, y, plantMemory, plantMemoryHours } = animals;
  let nearest = rowOf(plants, animals.plant[animal]);
  let nearestTiles =
    nearest === NO_ROW ? Infinity : distance(topology, x[animal], y[animal], plants.x[nearest], plants.y[nearest]);
  for (let entry = animal * PLANTS_REMEMBERED; entry < (animal + 1) * PLANTS_REMEMBERED; entry++) {
    if (plantMemoryHours[entry] <= 0) continue;
    const plant = rowOf(plants, plantMemory[entry]);
    if (plant === NO_ROW) {
      markPlantVisited(animals, animal, plantMemory[entry]);
      continue;
    }
    const tiles = distance(topology, x[animal], y[animal], plants.x[plant], plants.y[plant]);
    if (tiles >= nearestTiles) continue;
    nearest = plant;
    nearestTiles = tiles;
  }
  return nearest;
}

export function fadeMemories({ animals }: World): void {
  const { plantMemory, plantMemoryHours, plantsKnown, shoreForgottenHours, balkedHoursLeft } = animals;
  for (let animal = 0; animal < animals.count; animal++) {
    if (shoreForgottenHours[animal] > 0) shoreForgottenHours[animal]--;
    if (balkedHoursLeft[animal] > 0) balkedHoursLeft[animal]--;
    for (let entry = animal * PLANTS_REMEMBERED; entry < (animal + 1) * PLANTS_REMEMBERED; entry++) {
      const hours = plantMemoryHours[entry];
      if (hours === 0) continue;
      plantMemoryHours[entry] = hours > 0 ? hours - 1 : hours + 1;
      if (hours === 1) plantsKnown[animal]--;
      if (hours === 1 || hours === -1) plantMemory[entry] = NO_REF;
    }
  }
}
