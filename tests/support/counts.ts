/** Counts for every species, so that a test names only those that it is about. */
import { bySpecies } from "../../shared/content/species.ts";
import type { Counts } from "../../shared/protocol/census.ts";

export function countsWith(some: Partial<Counts>): Counts {
  return { plants: 0, ...bySpecies(() => 0), ...some };
}
