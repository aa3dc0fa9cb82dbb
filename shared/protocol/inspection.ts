/** What a player learns by clicking on something. */
import type { PlantLimitKey, PlantPhaseKey, PlantStatusKey } from "../content/flora/status.ts";
import type { GeneKey } from "../content/genes.ts";
import type { SpeciesKey } from "../content/species.ts";
import type { CoverKey, DeathCauseKey, PlantStageKey, StateKey } from "../content/states.ts";
import type { Biome } from "./climate/biome.ts";
import type { WeatherNow } from "./climate/weather.ts";
import type { Fate } from "./family.ts";
import type { PlantFigure } from "./flora/look.ts";

export type Selection =
  { type: "animal"; id: number } | { type: "plant"; id: number } | { type: "ground"; x: number; y: number };

export interface Bar {
  value: number;
  max: number;
}

export interface GeneInspection {
  key: GeneKey;
  /** Eight characters, each 0 or 1. */
  bits: string;
  value: number;
  /** The fraction of the living of its species with a lower value, counting ties as half. */
  rank: number;
  /** How the living of its species spread over equal bins, and the bin that this animal is in. */
  histogram: number[];
  bin: number;
}

export interface HomeInspection {
  x: number;
  y: number;
  /** How far its ground reaches. */
  reachTiles: number;
  /** Some or all of the others who live there. */
  fellowIds: number[];
}

export type Regard = "enemy" | "prey" | "mate";

export interface AnimalInspection {
  type: "animal";
  id: number;
  x: number;
  y: number;
  name: string;
  species: SpeciesKey;
  sex: "female" | "male";
  ageDays: number;
  lifeStage: "young" | "adult" | "old";
  /** Founders, and animals that players add, are generation 1. */
  generation: number;
  state: StateKey;
  /** Plain words, such as "Drinking. Pregnant, due in 3 hours." */
  summary: string;
  pregnant: boolean;
  deathCause: DeathCauseKey | null;
  /** In tiles above the ground or the water. */
  altitude: number;
  /** The one reserve of a living animal with reflexes, which stands in for all four bars; otherwise null. */
  energy: number | null;
  health: Bar;
  /** For a corpse, the meat that is left. */
  food: Bar;
  water: Bar;
  stamina: Bar;
  genes: GeneInspection[];
  /** The corners of its way, and then its goal; empty while it stands. On a planet they may lie beyond an edge. */
  route: { x: number; y: number }[];
  /** The animal that it flees, hunts or courts. */
  regard: { as: Regard; id: number; x: number; y: number } | null;
  /** Its burrow, den or nest. */
  home: HomeInspection | null;
  /** What changes more slowly than the summary, such as "One of a pack of 6, led by Ash." */
  notes: string[];
  /** In tiles. Vision is a box straight ahead; hearing is a circle. Under reflexes, the circle is its sight. */
  senses: { visionLength: number; visionWidth: number; hearingRadius: number };
}

export interface PlantInspection {
  type: "plant";
  id: number;
  x: number;
  y: number;
  stage: PlantStageKey;
  summary: string;
  food: Bar;
  /** Left out where plants are fixed. */
  flora?: FloraInspection;
}

/** An evolving plant. Its summary says what it is doing. */
export interface FloraInspection {
  /** It is not yet, or no longer, a species while it has fewer than 50 plants. */
  species: { id: number; name: string; plants: number };
  figure: PlantFigure;
  phase: PlantPhaseKey;
  limit: PlantLimitKey;
  /** Plain words, such as "Short of water: it gets 40% of what it needs." */
  limitWords: string;
  /** In tiles, and in days awake. */
  height: Bar;
  life: Bar;
  /** It flowers for the last days of each cycle, and then seeds. `day` is null until it is mature. */
  cycle: { day: number | null; days: number; floweringDays: number; isPollinated: boolean };
  /** Its own, and its species' mean, as `spellGenome` writes them. */
  genome: string;
  speciesGenome: string;
  /** As PLANT_STATUS describes them. */
  status: Record<PlantStatusKey, number>;
}

export interface ClimateInspection {
  /** In degrees north, and above the sea. */
  latitude: number;
  metres: number;
  biome: Biome;
  now: WeatherNow;
  /** From January: °C at this height, and millimetres. */
  year: { day: number[]; night: number[]; precipitation: number[] };
}

export interface GroundInspection {
  type: "ground";
  x: number;
  y: number;
  summary: string;
  height: number;
  waterDepth: number;
  /** The water that runs past in an hour, and that a spring here gives. */
  flowPerHour: number;
  springPerHour: number;
  /** From 0 for dry soil to 1 for full. */
  soilMoisture: number;
  /** From 0 to 1, and the species of the seed that waits here. Left out where plants are fixed. */
  soil?: { nutrients: number; seed: string | null };
  cover: CoverKey;
  /** Null in a world without a climate. */
  climate: ClimateInspection | null;
}

/** The selected animal or plant has rotted away or been removed. */
export interface GoneInspection {
  type: "gone";
  id: number;
  /** For as long as an animal is remembered. */
  fate?: Fate;
}

export type Inspection = AnimalInspection | PlantInspection | GroundInspection | GoneInspection;
