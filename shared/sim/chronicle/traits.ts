/** Trait shifts: a lasting change in a species' mean. They say what changed, never why: drift looks the same. */
import type { GeneKey } from "../../content/genes.ts";
import type { Species } from "../../content/species.ts";
import type { Census } from "../../protocol/census.ts";
import { capitalise, formatCount, formatPercent } from "../../protocol/words.ts";
import type { Story } from "./marks.ts";

/** The mean of fewer animals than this swings with every litter. */
const MIN_POPULATION = 30;
const DAYS_TO_CONFIRM = 3;

/** Hearing varies more between animals, so it must move further to count. Vision is its mirror. */
const TRAITS = [
  { key: "speed", minChange: 0.08, verb: "are", more: "faster", less: "slower" },
  { key: "size", minChange: 0.08, verb: "are", more: "larger", less: "smaller" },
  { key: "hearing", minChange: 0.15, verb: "hear", more: "further", less: "less far" },
] as const;

/** For each trait, the mean that it is measured from. */
export type Baselines = Partial<Record<GeneKey, { day: number; mean: number }>>;

/** At most one a day; another that is due waits for the next. */
export function watchTraits(baselines: Baselines, history: readonly Census[], species: Species): Story | null {
  const latest = history.slice(-DAYS_TO_CONFIRM);
  const today = latest[latest.length - 1];
  const isLarge = (census: Census): boolean => census.species[species.key].count >= MIN_POPULATION;
  if (!isLarge(today)) return null;

  for (const { key, minChange, verb, more, less } of TRAITS) {
    const meanOf = (census: Census): number => census.species[species.key][key] ?? 0;
    if (meanOf(today) === 0) continue;
    const { day, mean } = (baselines[key] ??= { day: today.day, mean: meanOf(today) });
    const change = meanOf(today) / mean - 1;
    const holds = (census: Census): boolean =>
      isLarge(census) && (meanOf(census) / mean - 1) * Math.sign(change) >= minChange;
    if (!latest.every(holds)) continue;
    baselines[key] = { day: today.day, mean: meanOf(today) };
    const shift = `${verb} ${formatPercent(Math.abs(change))} ${change > 0 ? more : less}`;
    return {
      kind: "trait",
      weight: 2,
      text: `${capitalise(species.plural)} ${shift} than on day ${formatCount(day)}.`,
    };
  }
  return null;
}
