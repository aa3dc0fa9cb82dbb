/** What a world keeps of its whole life besides the census: who came and went, and how its traits were spread. */
import type { GeneKey } from "../content/genes.ts";
import type { SpeciesKey } from "../content/species.ts";
import type { LossKey } from "../content/states.ts";

export const GAIN_KEYS = ["born", "added", "immigrated"] as const;
export type GainKey = (typeof GAIN_KEYS)[number];

/** Each list has a number for each of the annals' days. All but `count` cover the time since the day before it. */
export interface SpeciesAnnals {
  count: number[];
  gains: Record<GainKey, number[]>;
  losses: Record<LossKey, number[]>;
  /** Of those that were eaten, how many each hunter killed. */
  killedBy: Partial<Record<SpeciesKey, number[]>>;
}

export interface Annals {
  /** Midnights, thinned with age, and last the present. The first and the last may have a fraction. */
  days: number[];
  /** Only the species that the world has had. */
  species: Partial<Record<SpeciesKey, SpeciesAnnals>>;
}

/** Bin `n` of a gene holds the values from `n` widths up to `n + 1`. The counts start at bin `first`. */
export interface Histogram {
  first: number;
  counts: number[];
}

export interface Portrait {
  day: number;
  count: number;
  genes: Partial<Record<GeneKey, Histogram & { mean: number }>>;
}

/** One species on some of the days when any were alive, the present among them. */
export interface TraitAnnals {
  binWidths: Record<GeneKey, number>;
  portraits: Portrait[];
}

/** Where the living of one species are. A large one is thinned evenly. */
export interface Whereabouts {
  count: number;
  id: number[];
  x: number[];
  y: number[];
  /** The ids of those that are out of sight, at home. */
  sheltered: number[];
  /** Of the gene that was asked for. */
  values: number[];
}
