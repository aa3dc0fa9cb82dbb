/** An animal's family: five generations, living and dead. A name follows from an id, so none is sent. */
import type { Traits } from "../content/genes.ts";
import type { SpeciesKey } from "../content/species.ts";
import type { LossKey } from "../content/states.ts";

/** The animal itself is the first. */
export const FAMILY_GENERATIONS = 5;

export interface Fate {
  tick: number;
  loss: LossKey;
  killer: { species: SpeciesKey; id: number } | null;
}

export interface Relative {
  id: number;
  sex: "female" | "male";
  /** 1 for an animal that was not born here. */
  generation: number;
  /** When it was born or came. */
  sinceTick: number;
  /** Ids, or 0 where there is none or none is on record. */
  mother: number;
  father: number;
  /** How many it has had while the world was watched. */
  young: number;
  traits: Traits;
  /** Null while it lives. */
  fate: Fate | null;
}

export interface Family {
  species: SpeciesKey;
  tick: number;
  /** The animal, and then each ancestor once, though it may have several places in the tree. */
  members: Relative[];
  /** How many of its young are alive, and the youngest of them. */
  livingYoung: number;
  youngest: Relative[];
}
