/** Figures and names as the report writes them. */
import { SPECIES } from "../../../shared/content/species.ts";
import { formatCount, pluralOf } from "../../../shared/protocol/words.ts";
import type { Lifetime } from "../stats/coexistence.ts";
import type { PopulationKey } from "../stats/populations.ts";

/** Where a statistic is undefined. */
export const NONE = "–";
const MAX_LISTED_RANGES = 8;

export function populationName(key: PopulationKey): string {
  if (key === "grass") return "grass standing, %";
  return key === "plant" ? "edible plants" : pluralOf(key);
}

export function pairName(pair: readonly PopulationKey[]): string {
  return pair.map((key) => SPECIES.find((species) => species.key === key)?.name ?? key).join("–");
}

export function decimal(value: number | null | undefined): string {
  if (value === null || value === undefined) return NONE;
  return value
    .toFixed(2)
    .replace(/^-(?=0\.00$)/, "")
    .replace("-", "−");
}

export function whole(value: number | null | undefined): string {
  return value === null || value === undefined ? NONE : formatCount(value).replace("-", "−");
}

export function significant(value: number | null | undefined): string {
  return value?.toLocaleString("en", { maximumSignificantDigits: 3 }) ?? NONE;
}

export function lifetimeText(lifetime: Lifetime | null): string {
  return lifetime ? `${lifetime.isCensored ? "≥ " : ""}${whole(Math.floor(lifetime.days))}` : NONE;
}

export function outOf<Item>(items: readonly Item[], counts: (item: Item) => unknown): string {
  return items.length === 0 ? NONE : `${whole(items.filter(counts).length)} of ${whole(items.length)}`;
}

/** As --seeds takes them: "1..20", "3". */
export function seedRanges(seeds: readonly number[]): string[] {
  const firsts = seeds.filter((seed, index) => seeds[index - 1] !== seed - 1);
  const lasts = seeds.filter((seed, index) => seeds[index + 1] !== seed + 1);
  return firsts.map((first, index) => (first === lasts[index] ? `${first}` : `${first}..${lasts[index]}`));
}

export function describeSeeds(seeds: readonly number[]): string {
  const ranges = seedRanges(seeds);
  if (ranges.length > MAX_LISTED_RANGES) return `${formatCount(seeds.length)} seeds`;
  return `${seeds.length === 1 ? "seed" : "seeds"} ${ranges.join(", ").replaceAll("..", " to ")}`;
}
