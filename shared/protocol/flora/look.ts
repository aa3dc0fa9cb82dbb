/** What of a plant's genome can be seen. */
import { Gene, type PlantGeneKey } from "../../content/flora/genes.ts";
import type { Genes } from "./genome.ts";

export const PLANT_FORMS = ["herb", "bush", "broadleaf", "conifer", "succulent"] as const;
export type PlantForm = (typeof PLANT_FORMS)[number];

/** The genes that show, and the bits of each that a viewer is sent. All are shares, from 0 to 1. */
export const LOOK_BITS = {
  stature: 5,
  girth: 2,
  stemColour: 2,
  lean: 2,
  crownWidth: 3,
  crownDensity: 2,
  crownBase: 2,
  taper: 3,
  leafSize: 2,
  leafWax: 2,
  leafDarkness: 3,
  leafHue: 4,
  autumnHue: 3,
  leafDrop: 2,
  blossomSize: 2,
  blossomHue: 5,
  blossomPaleness: 3,
  blossomShape: 2,
  fruit: 2,
  thorns: 2,
} as const satisfies Partial<Record<PlantGeneKey, number>>;
export type LookKey = keyof typeof LOOK_BITS;
export const LOOK_KEYS = Object.keys(LOOK_BITS) as LookKey[];

export type PlantLook = { form: PlantForm } & Record<LookKey, number>;

export const TALLEST_TILES = 6;
const SHORTEST_TILES = 0.2;
const TALLEST_HERB_TILES = 0.9;
const TALLEST_BUSH_TILES = 2;
const FLESHY = 0.5;
const NEEDLES = 0.42;

/** A grown plant's height, in tiles. */
export function fullHeightOf(stature: number): number {
  return SHORTEST_TILES + (TALLEST_TILES - SHORTEST_TILES) * stature * stature;
}

/** The engine knows nothing of forms: they only name what the genes have come to. */
export function formOf(genes: Genes): PlantForm {
  const height = fullHeightOf(genes[Gene.stature]);
  if (genes[Gene.succulence] > FLESHY) return "succulent";
  if (height < TALLEST_BUSH_TILES) return height < TALLEST_HERB_TILES ? "herb" : "bush";
  return genes[Gene.leafSize] < NEEDLES ? "conifer" : "broadleaf";
}

/** Rounded as a viewer would be sent it. */
export function lookOf(genes: Genes): PlantLook {
  const look = { form: formOf(genes) } as PlantLook;
  for (const key of LOOK_KEYS) {
    const top = (1 << LOOK_BITS[key]) - 1;
    look[key] = Math.round(genes[Gene[key]] * top) / top;
  }
  return look;
}

/** An evolving plant, as it stands now. */
export interface PlantFigure {
  /** It never changes. */
  look: PlantLook;
  /** Indexes PLANT_PHASE_KEYS. */
  phase: number;
  /** From 0 to 1: of its full height, and of a full crown. */
  grown: number;
  leaves: number;
  /** It has lost half of its health. */
  isAiling: boolean;
  isBurnt: boolean;
}
