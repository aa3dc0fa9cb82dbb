/** What a world has had in it. The panels keep quiet about the rest. */
import { SPECIES_KEYS, type SpeciesKey } from "../../../shared/content/species.ts";
import type { Census, Counts } from "../../../shared/protocol/census.ts";

/** In the order of the roster. `moments` are counts from between the censuses. */
export function speciesHad(history: readonly Census[], moments: readonly Counts[]): SpeciesKey[] {
  return SPECIES_KEYS.filter(
    (key) => moments.some((counts) => counts[key] > 0) || history.some(({ species }) => species[key].count > 0),
  );
}

/** Plants and species that some of these counts have. Lifeless land still says that it has no plants. */
export function targetsIn(moments: readonly Counts[]): ("plant" | SpeciesKey)[] {
  const species = speciesHad([], moments);
  return species.length === 0 || moments.some(({ plants }) => plants > 0) ? ["plant", ...species] : species;
}
