/** What a species is. Systems read these fields and never a species' name. docs/species.md explains each. */
import type { GeneRange, MeasureGeneKey } from "../genes.ts";
import type { Ways } from "./ways.ts";

/** The bodies that there is art for. */
export const FIGURE_KEYS = ["rabbit", "wolf", "fox", "hawk"] as const;
export type FigureKey = (typeof FIGURE_KEYS)[number];

export interface Look {
  /** Whose drawings, icon and voice it has. */
  figure: FigureKey;
  /** From slow to fast. Founders are near the middle. */
  coats: readonly number[];
  /** In the dark panels. */
  colour: string;
  /** On the minimap. */
  dotColour: string;
}

export interface Flight {
  /** Above the ground, when it has no business on it. */
  cruiseTiles: number;
}

/** How it lives under `behaviour=reflexes`. These are the defaults of its rules of the same names. */
export interface Reflexes {
  sightTiles: number;
  tilesPerSecond: number;
  clonesPerSecond: number;
}

export interface SpeciesRecord<Key extends string, Prey extends string = never> {
  key: Key;
  name: string;
  plural: string;
  look: Look;
  /** What individuals are called, with spaces between. */
  names: string;
  /** How many a dab of the brush adds for each tile of its radius, and what one costs a visitor. */
  addedPerRadiusTile: number;
  visitorCost: number;

  eatsPlants: boolean;
  prey: readonly Prey[];
  hungerPerHour: number;
  thirstPerHour: number;
  /** Food and water taken in a second, times size squared. */
  eatingPerSecond: number;
  drinkingPerSecond: number;
  /** Health taken by one bite, times size. */
  biteDamage: number;

  /** Null for a walker. */
  flight: Flight | null;
  runFactor: number;
  /** Tiles, times size. */
  reach: number;
  staminaLossPerHour: number;
  staminaGainPerHour: number;

  /** What each sense would cover with the whole budget, in tiles. */
  visionLengthTiles: number;
  visionWidthTiles: number;
  hearingRadiusTiles: number;
  /** The state that makes it forget where water is. */
  forgetsWaterIn: "flee" | "searchWorld";
  /** These two are the defaults of its rules of the same names. */
  forgetWaterHours: number;
  mateCallTiles: number;

  firstFertileHours: number;
  pregnancyHours: number;
  hoursBetweenPregnancies: number;
  maxLitter: number;
  growingDays: number;
  oldAgeDays: number;

  genes: Record<MeasureGeneKey, GeneRange>;
  reflexes: Reflexes;
  /** How it lives with `wildlife=on`, and the values above that differ there. */
  ways: Ways;
  wildBody: Partial<Pick<SpeciesRecord<Key>, WildField>>;
}

type WildField =
  | "hungerPerHour"
  | "thirstPerHour"
  | "runFactor"
  | "staminaLossPerHour"
  | "staminaGainPerHour"
  | "hoursBetweenPregnancies"
  | "maxLitter"
  | "oldAgeDays"
  | "genes";

const THESIS_GENE_RANGE: GeneRange = { founderMean: 1.2, founderBand: 0.8 / 7, steps: 1, min: 0.3, max: 4 };

/** What the thesis gives to both of its species. */
export const USUAL_BODY = {
  flight: null,
  drinkingPerSecond: 30,
  visionLengthTiles: 40,
  visionWidthTiles: 10,
  hearingRadiusTiles: 12,
  genes: {
    speed: THESIS_GENE_RANGE,
    size: THESIS_GENE_RANGE,
    stamina: { founderMean: 1, founderBand: 0.08, steps: 1.5, min: 0.3, max: 4 },
    coat: { founderMean: 0.4, founderBand: 0.08, steps: 3.3, min: 0, max: 1 },
  },
};
