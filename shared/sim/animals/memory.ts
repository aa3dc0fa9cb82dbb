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

/** Seeing a plant again does not renew its memory. */
export function rememberPlant(animals: Animals, animal: number, plantRef: number, isRipe: boolean): void {
  const { plantMemory, plantMemoryHours, plantsKnown } = animals;
  const entry = entryFor(animals, animal, plantRef);
  const hours = plantMemoryHours[entry];
  // It keeps what it has only just seen, and does not give up a visit for one more unripe plant.
  if (plantMemory[entry] === plantRef || hours === PLANT_MEMORY_HOURS || (hours < 0 && !isRipe)) return;
  if (hours <= 0) plantsKnown[animal]++;
  plantMemory[entry] = plantRef;
  plantMemoryHours[entry] = PLANT_MEMORY_HOURS;
}

export function markPlantVisited(animals: Animals, animal: number, plantRef: number): void {
  if (plantRef === NO_REF) return;
  const { plantMemory, plantMemoryHours, plantsKnown } = animals;
  const entry = entryFor(animals, animal, plantRef);
  if (plantMemoryHours[entry] > 0) plantsKnown[animal]--;
  plantMemory[entry] = plantRef;
  plantMemoryHours[entry] = -PLANT_VISITED_HOURS;
}

/** The entry that holds this plant, or else the one to give up: an empty one, the oldest sighting, the oldest visit. */
function entryFor({ plantMemory, plantMemoryHours }: Animals, animal: number, plantRef: number): number {
  let cheapest = 0;
  let leastWorth = Infinity;
  for (let entry = animal * PLANTS_REMEMBERED; entry < (animal + 1) * PLANTS_REMEMBERED; entry++) {
    if (plantMemory[entry] === plantRef) return entry;
    const hours = plantMemoryHours[entry];
    const worth = hours < 0 ? PLANT_MEMORY_HOURS - hours : hours;
    if (worth >= leastWorth) continue;
    cheapest = entry;
    leastWorth = worth;
  }
  return cheapest;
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
