/** A plant's status: what its life so far has made of it. Its columns and the inspector derive from this one table. */
import { indexesOf, PLANT_STAGE_KEYS } from "../states.ts";

/** In the order in which a plant passes through them. It may be dormant at any age, and stands a while when dead. */
export const PLANT_PHASE_KEYS = ["rooting", "shooting", "leafy", "flowering", "dormant", "dead"] as const;
export type PlantPhaseKey = (typeof PLANT_PHASE_KEYS)[number];

/** What holds a plant back most; for a dead one, what killed it. */
export const PLANT_LIMIT_KEYS = [
  "nothing",
  "dimness",
  "shade",
  "cold",
  "heat",
  "water",
  "nutrients",
  "frost",
  "sodden",
  "wind",
  "grazing",
  "fire",
  "seeding",
  "age",
] as const;
export type PlantLimitKey = (typeof PLANT_LIMIT_KEYS)[number];

export interface PlantStatus<Type = "u8" | "i32" | "f32"> {
  name: string;
  type: Type;
  unit: "percent" | "share" | "tiles" | "days" | "count" | "sugar" | "water" | "food" | "key" | "link";
  keys?: readonly string[];
}

type Unit = PlantStatus["unit"];
const small = (name: string, unit: Unit): PlantStatus<"u8"> => ({ name, type: "u8", unit });
const whole = (name: string, unit: Unit): PlantStatus<"i32"> => ({ name, type: "i32", unit });
const real = (name: string, unit: Unit): PlantStatus<"f32"> => ({ name, type: "f32", unit });
const percent = (name: string): PlantStatus<"u8"> => small(name, "percent");
const key = (name: string, keys: readonly string[]): PlantStatus<"u8"> => ({ ...small(name, "key"), keys });

export const PLANT_STATUS = {
  phase: key("Phase", PLANT_PHASE_KEYS),
  limit: key("Limited by", PLANT_LIMIT_KEYS),
  lineage: whole("Species", "link"),
  generation: whole("Generation", "count"),
  ageDays: whole("Age", "days"),
  activeDays: whole("Days awake", "days"),
  restingDays: whole("Days dormant or dead", "days"),

  height: real("Height", "tiles"),
  roots: percent("Roots"),
  leaves: percent("Leaves"),
  blossom: percent("Blossom"),
  health: real("Health", "share"),
  reserve: real("Reserve", "sugar"),
  vigour: real("Daily gain of late", "sugar"),
  storedWater: real("Stored water", "water"),
  deepWater: percent("Moisture of the subsoil"),

  cycleDay: small("Day of its cycle", "days"),
  sire: whole("Pollen received", "link"),
  crops: whole("Crops", "count"),
  seedsMade: whole("Seeds in all", "count"),
  lastCrop: small("Seeds in its last crop", "count"),

  shade: percent("Shade"),
  lightMet: percent("Light"),
  warmthMet: percent("Warmth"),
  waterMet: percent("Water"),
  nutrientsMet: percent("Nutrients"),

  // The damage that is still to heal, by its cause.
  wilted: percent("Wilted"),
  frosted: percent("Frosted"),
  scorched: percent("Scorched"),
  rotted: percent("Rotted"),
  broken: percent("Broken"),
  starved: percent("Starved"),
  burnt: percent("Burnt"),
  grazed: percent("Grazed of late"),

  food: real("Food within reach", "food"),
  stage: key("Worth grazing", PLANT_STAGE_KEYS),
} satisfies Record<string, PlantStatus>;

export type PlantStatusKey = keyof typeof PLANT_STATUS;

export const Phase = indexesOf(PLANT_PHASE_KEYS);
export const Limit = indexesOf(PLANT_LIMIT_KEYS);
