/** What a world reports about itself as a whole. */
import type { Traits } from "../content/genes.ts";
import type { SpeciesKey } from "../content/species.ts";
import type { LossKey } from "../content/states.ts";

/** Means are given to six decimals, so that a population of clones reports its value exactly. */
export const MEAN_STEPS = 1e6;

/** Means of the adult values that the living animals' genes give; null when none is alive. */
export type SpeciesCensus = { count: number } & { [Key in keyof Traits]: number | null };

export interface Census {
  day: number;
  plants: number;
  ediblePlants: number;
  plantSpecies: number;
  /** The share of the grass that stands, from 0 to 1; null in a world without grass. */
  grass: number | null;
  species: Record<SpeciesKey, SpeciesCensus>;
}

export type Counts = { plants: number } & Record<SpeciesKey, number>;

/** Something that happened by itself and that players must be told. */
export type WorldEvent =
  | { type: "extinction"; tick: number; species: SpeciesKey; lastLoss: LossKey }
  | { type: "immigration"; tick: number; species: SpeciesKey; count: number; x: number; y: number };
