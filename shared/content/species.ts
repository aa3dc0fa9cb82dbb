/** The species, by place and by key. Rules, tools, columns and charts all follow from the roster. */
import type { SpeciesRecord } from "./species/record.ts";
import { ROSTER } from "./species/roster.ts";

export type SpeciesKey = (typeof ROSTER)[number]["key"];
export type Species = SpeciesRecord<SpeciesKey, SpeciesKey>;

/** An animal's `kind` indexes both of these. */
export const SPECIES: readonly Species[] = ROSTER;
export const SPECIES_KEYS: readonly SpeciesKey[] = SPECIES.map(({ key }) => key);

export function bySpecies<Value>(valueOf: (species: Species) => Value): Record<SpeciesKey, Value> {
  return Object.fromEntries(SPECIES.map((species) => [species.key, valueOf(species)])) as Record<SpeciesKey, Value>;
}
