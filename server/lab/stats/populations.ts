/** The series that a run's censuses hold. */
import { SPECIES, SPECIES_KEYS, type SpeciesKey } from "../../../shared/content/species.ts";
import type { Census } from "../../../shared/protocol/census.ts";
import { pearson } from "./pearson.ts";

/** As in the thesis, "plant" counts the edible ones: the number of plants never changes by itself. Grass is in per cent. */
export type PopulationKey = "plant" | "grass" | SpeciesKey;
export const POPULATION_KEYS: readonly PopulationKey[] = ["plant", "grass", ...SPECIES_KEYS];

export interface FoodLink {
  predator: SpeciesKey;
  prey: SpeciesKey;
}

export const FOOD_LINKS: readonly FoodLink[] = SPECIES.flatMap(({ key, prey }) =>
  prey.map((eaten) => ({ predator: key, prey: eaten })),
);

/** Each predator with its prey, then the plants with each species, then the grass. */
export const CORRELATED_PAIRS: readonly (readonly [PopulationKey, PopulationKey])[] = [
  ...FOOD_LINKS.map(({ predator, prey }) => [predator, prey] as const),
  ...SPECIES_KEYS.map((key) => ["plant", key] as const),
  ...SPECIES_KEYS.map((key) => ["grass", key] as const),
];

export function countsOf(census: readonly Census[], key: PopulationKey): number[] {
  if (key === "grass") return census.map(({ grass }) => 100 * (grass ?? 0));
  return census.map((day) => (key === "plant" ? day.ediblePlants : day.species[key].count));
}

/** Land without grass is always said to have plants, if only 0 of them. */
export function greensOf(census: readonly Census[]): ("plant" | "grass")[] {
  if (census.every(({ grass }) => grass === null)) return ["plant"];
  return census.some(({ plants }) => plants > 0) ? ["plant", "grass"] : ["grass"];
}

export function foundingSpecies([first]: readonly Census[]): SpeciesKey[] {
  return SPECIES_KEYS.filter((key) => first.species[key].count > 0);
}

export function allLive(day: Census, species: readonly SpeciesKey[]): boolean {
  return species.every((key) => day.species[key].count > 0);
}

/** From day 0, for as long as all these species live without a break. */
export function daysTogether(census: readonly Census[], species: readonly SpeciesKey[]): readonly Census[] {
  const firstWithout = census.findIndex((day) => !allLive(day, species));
  return firstWithout < 0 ? census : census.slice(0, firstWithout);
}

/** Over every day on which all the species that the run began with are alive. */
export function correlation(census: readonly Census[], a: PopulationKey, b: PopulationKey): number | null {
  const founders = foundingSpecies(census);
  const days = census.filter((day) => allLive(day, founders));
  return pearson(countsOf(days, a), countsOf(days, b));
}
