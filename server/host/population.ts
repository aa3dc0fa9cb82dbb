/** How many animals a world has, of all species together. */
import { SPECIES_KEYS } from "../../shared/content/species.ts";
import type { Counts } from "../../shared/protocol/census.ts";

export function countAnimals(counts: Counts): number {
  return SPECIES_KEYS.reduce((sum, species) => sum + (counts[species] ?? 0), 0);
}
