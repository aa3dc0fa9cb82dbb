/** Species, as data. Systems read these fields and never a species' name. docs/model.md gives each value's source. */
import type { GeneRange, MeasureGeneKey } from "./genes.ts";

export const SPECIES_KEYS = ["rabbit", "wolf"] as const;
export type SpeciesKey = (typeof SPECIES_KEYS)[number];

export interface Species {
  key: SpeciesKey;
  name: string;
  plural: string;

  eatsPlants: boolean;
  prey: readonly SpeciesKey[];
  hungerPerHour: number;
  thirstPerHour: number;
  /** Food and water taken in a second, times size squared. */
  eatingPerSecond: number;
  drinkingPerSecond: number;
  /** Health taken by one bite, times size. */
  biteDamage: number;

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

  firstFertileHours: number;
  pregnancyHours: number;
  hoursBetweenPregnancies: number;
  maxLitter: number;
  growingDays: number;
  oldAgeDays: number;

  genes: Record<MeasureGeneKey, GeneRange>;
}

const THESIS_GENE_RANGE: GeneRange = { founderMean: 1.2, founderBand: 0.8 / 7, min: 0.3, max: 4 };

const THESIS_COMMON = {
  drinkingPerSecond: 30,
  visionLengthTiles: 40,
  visionWidthTiles: 10,
  hearingRadiusTiles: 12,
  genes: { speed: THESIS_GENE_RANGE, size: THESIS_GENE_RANGE },
};

/** In the order of SPECIES_KEYS: an animal's `kind` indexes both. */
export const SPECIES: readonly Species[] = [
  {
    ...THESIS_COMMON,
    key: "rabbit",
    name: "rabbit",
    plural: "rabbits",
    eatsPlants: true,
    prey: [],
    hungerPerHour: 0.33,
    thirstPerHour: 0.29,
    eatingPerSecond: 160,
    biteDamage: 0,
    runFactor: 3,
    reach: 1.95,
    staminaLossPerHour: 4,
    staminaGainPerHour: 5,
    forgetsWaterIn: "flee",
    firstFertileHours: 78,
    pregnancyHours: 11,
    hoursBetweenPregnancies: 11,
    maxLitter: 12,
    growingDays: 3,
    oldAgeDays: 15,
  },
  {
    ...THESIS_COMMON,
    key: "wolf",
    name: "wolf",
    plural: "wolves",
    eatsPlants: false,
    prey: ["rabbit"],
    hungerPerHour: 0.56,
    thirstPerHour: 0.25,
    eatingPerSecond: 20,
    biteDamage: 90,
    runFactor: 3.8,
    reach: 1.4,
    staminaLossPerHour: 7,
    staminaGainPerHour: 3,
    forgetsWaterIn: "searchWorld",
    firstFertileHours: 190,
    pregnancyHours: 27,
    hoursBetweenPregnancies: 190,
    maxLitter: 4,
    growingDays: 7,
    oldAgeDays: 30,
  },
];
