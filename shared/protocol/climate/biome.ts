/** What a year's climate is called. The thresholds are Köppen's, as given by Kottek and others (2006). */
import type { ClimateYear } from "./sample.ts";

/** Tropical, dry, temperate, continental and polar. */
export type KoppenGroup = "A" | "B" | "C" | "D" | "E";

export const BIOMES = [
  "rainforest",
  "savanna",
  "desert",
  "steppe",
  "scrubland",
  "temperate forest",
  "boreal forest",
  "tundra",
  "ice cap",
] as const;
export type Biome = (typeof BIOMES)[number];

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** Summer is the warmer of April to September and October to March, so no latitude is needed. */
function summerShare({ temperature, precipitation }: ClimateYear): number {
  const total = sum(precipitation);
  if (total === 0) return 0.5;
  const share = sum(precipitation.slice(3, 9)) / total;
  return 2 * sum(temperature.slice(3, 9)) >= sum(temperature) ? share : 1 - share;
}

/** The year's millimetres below which a place is dry. Summer rain counts for less, as more of it evaporates. */
export function dryLimit(year: ClimateYear): number {
  const share = summerShare(year);
  return (20 * sum(year.temperature)) / 12 + (share >= 2 / 3 ? 280 : share > 1 / 3 ? 140 : 0);
}

export function koppenGroup(year: ClimateYear): KoppenGroup {
  if (Math.max(...year.temperature) < 10) return "E";
  if (sum(year.precipitation) < dryLimit(year)) return "B";
  const coldest = Math.min(...year.temperature);
  return coldest >= 18 ? "A" : coldest > -3 ? "C" : "D";
}

export function biomeOf(year: ClimateYear): Biome {
  const { temperature, precipitation } = year;
  const group = koppenGroup(year);
  const total = sum(precipitation);
  if (group === "E") return Math.max(...temperature) < 0 ? "ice cap" : "tundra";
  if (group === "B") return total < dryLimit(year) / 2 ? "desert" : "steppe";
  if (group === "A") return Math.min(...precipitation) >= Math.min(60, 100 - total / 25) ? "rainforest" : "savanna";
  if (temperature.filter((mean) => mean >= 10).length < 4) return "boreal forest";
  return group === "C" && summerShare(year) < 1 / 4 ? "scrubland" : "temperate forest";
}
