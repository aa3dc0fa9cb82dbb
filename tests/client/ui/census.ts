/** Made-up censuses for the panels' tests. */
import { bySpecies } from "../../../shared/content/species.ts";
import type { Census, SpeciesCensus } from "../../../shared/protocol/census.ts";

const FOUNDERS: SpeciesCensus = { count: 400, speed: 1.2, size: 1.2, vision: 0.5, hearing: 0.5 };

export const EXTINCT: SpeciesCensus = { count: 0, speed: null, size: null, vision: null, hearing: null };

/** One census a day from day 0, with these changes to the rabbits. There are always 40 unchanging wolves. */
export function historyOf(...rabbits: Partial<SpeciesCensus>[]): Census[] {
  return rabbits.map((rabbit, day) => ({
    day,
    plants: 500,
    ediblePlants: 300,
    plantSpecies: 1,
    grass: null,
    species: { ...bySpecies(() => EXTINCT), rabbit: { ...FOUNDERS, ...rabbit }, wolf: { ...FOUNDERS, count: 40 } },
  }));
}
