/** Names for animals, borrowed from the plants and weather around them. */
import { scramble } from "./scramble.ts";
import { bySpecies, type SpeciesKey } from "./species.ts";

const ANIMAL_NAMES = bySpecies(({ names }) => names.trim().split(/\s+/));

/** A name follows from the id, so it is never stored or sent. */
export function animalName(species: SpeciesKey, id: number, worldSeed: number): string {
  const names = ANIMAL_NAMES[species];
  return names[scramble(id ^ scramble(worldSeed)) % names.length];
}
