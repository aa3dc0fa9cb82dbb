/** How many animals a world has, of all species together, and how much work its life is. */
import { SPECIES_KEYS } from "../../shared/content/species.ts";
import type { Counts } from "../../shared/protocol/census.ts";

export function countAnimals(counts: Counts): number {
  return SPECIES_KEYS.reduce((sum, species) => sum + (counts[species] ?? 0), 0);
}

/** An evolving plant has one turn a day, which costs about as much as a few steps of an animal. */
const PLANTS_PER_STEP = 40;

/** What a tick costs, in animal-steps. */
export function stepsPerTick(counts: Counts): number {
  return countAnimals(counts) + counts.plants / PLANTS_PER_STEP;
}
