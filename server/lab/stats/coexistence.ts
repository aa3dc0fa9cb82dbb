/** How long the species of a run lived together. */
import type { SpeciesKey } from "../../../shared/content/species.ts";
import type { Census } from "../../../shared/protocol/census.ts";
import { daysTogether, foundingSpecies } from "./populations.ts";
import { median } from "./quantiles.ts";

export interface Lifetime {
  /** The last day before the first extinction. */
  days: number;
  /** The run ended first, so the true figure is at least `days`. */
  isCensored: boolean;
}

/** Of all the species that the run began with. Null if that is fewer than two. */
export function coexistence(census: readonly Census[]): Lifetime | null {
  const founders = foundingSpecies(census);
  return founders.length < 2 ? null : lifetime(census, founders);
}

/** Null if one of them was never there. */
export function lifetime(census: readonly Census[], species: readonly SpeciesKey[]): Lifetime | null {
  const together = daysTogether(census, species);
  const last = together.at(-1);
  return last ? { days: last.day, isCensored: together.length === census.length } : null;
}

/** For runs of one length. With half or more censored, the median is itself only a lower bound. */
export function medianLifetime(lifetimes: readonly Lifetime[]): Lifetime | null {
  const days = median(lifetimes.map((each) => each.days));
  const censored = lifetimes.filter(({ isCensored }) => isCensored).length;
  return days === null ? null : { days, isCensored: censored * 2 >= lifetimes.length };
}
