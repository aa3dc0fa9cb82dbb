/** Tiny worlds, and censuses made up from given counts. */
import type { Preset } from "../../../shared/content/presets.ts";
import { SPECIES_KEYS, type SpeciesKey } from "../../../shared/content/species.ts";
import type { Census } from "../../../shared/protocol/census.ts";
import { Random } from "../../../shared/sim/core/random.ts";

export const TINY: Preset = {
  name: "tiny",
  title: "Tiny",
  description: "",
  rules: {
    "world.side": 32,
    "world.lakes": 10,
    "world.lakeRadius": 3,
    "start.rabbit": 6,
    "start.wolf": 2,
    "start.plants": 4,
  },
};

export function censusOf(counts: Partial<Record<SpeciesKey | "plant", number[]>>): Census[] {
  return Object.values(counts)[0].map((_, day) => {
    const species = SPECIES_KEYS.map((key) => {
      const count = counts[key]?.[day] ?? 0;
      const trait = count > 0 ? 1 : null;
      return [key, { count, speed: trait, size: trait, vision: trait, hearing: trait }];
    });
    return {
      day,
      plants: 1000,
      ediblePlants: counts.plant?.[day] ?? 0,
      plantSpecies: 1,
      grass: null,
      species: Object.fromEntries(species),
    };
  });
}

/** From −1 to 1. */
export function noise(seed: number): () => number {
  const random = new Random(seed, "terrain");
  return () => random.between(-1, 1);
}

export const FAULTY_WORKER = new URL("../fixtures/faulty-run-worker.mjs", import.meta.url);
