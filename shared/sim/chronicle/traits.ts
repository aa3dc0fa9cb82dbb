/** Trait shifts: a lasting change in a species' mean. They say what changed, never why: drift looks the same. */
import type { Gene, GeneKey } from "../../content/genes.ts";
import type { Species } from "../../content/species.ts";
import type { Census } from "../../protocol/census.ts";
import { describeChange, TELLING_GENES, traitWords } from "../../protocol/trait-words.ts";
import { capitalise, formatCount } from "../../protocol/words.ts";
import type { Story } from "./marks.ts";

/** The mean of fewer animals than this swings with every litter. */
const MIN_POPULATION = 30;
const DAYS_TO_CONFIRM = 3;
/** A gene that varies more between animals must move further to count: a share, or a measure with wide bands. */
const MIN_CHANGE = { share: 0.15, measure: 0.08, bands: 0.8 };

interface Reading {
  day: number;
  mean: number;
}

/** For each trait, the mean that it is measured from, and the one before a run of shifts that all went one way. */
export type Baselines = Partial<Record<GeneKey, Reading & { origin?: Reading }>>;

function minChangeOf(gene: Gene, { genes }: Species): number {
  if (gene.kind === "share") return MIN_CHANGE.share;
  const { founderBand, founderMean } = genes[gene.key];
  return Math.max(MIN_CHANGE.measure, (MIN_CHANGE.bands * founderBand) / founderMean);
}

/** At most one a day; another that is due waits for the next. */
export function watchTraits(baselines: Baselines, history: readonly Census[], species: Species): Story | null {
  const latest = history.slice(-DAYS_TO_CONFIRM);
  const today = latest[latest.length - 1];
  const isLarge = (census: Census): boolean => census.species[species.key].count >= MIN_POPULATION;
  if (!isLarge(today)) return null;

  for (const gene of TELLING_GENES) {
    const { key } = gene;
    const meanOf = (census: Census): number => census.species[species.key][key] ?? 0;
    const now = { day: today.day, mean: meanOf(today) };
    if (now.mean === 0) continue;
    const { origin, ...last }: Reading & { origin?: Reading } = (baselines[key] ??= now);
    const way = Math.sign(now.mean - last.mean);
    const holds = (census: Census): boolean =>
      isLarge(census) && (meanOf(census) / last.mean - 1) * way >= minChangeOf(gene, species);
    if (!latest.every(holds)) continue;
    const first = origin && Math.sign(last.mean - origin.mean) === way ? origin : last;
    baselines[key] = { ...now, origin: first };
    const shifts = [...new Set([last, first])].map(
      ({ day, mean }) => `${describeChange(key, now.mean / mean - 1)} than on day ${formatCount(day)}`,
    );
    const text = `${capitalise(species.plural)} ${traitWords(key).verb} ${shifts.join(", and ")}.`;
    return { kind: "trait", weight: 2, text, gene: key, sinceDay: first.day };
  }
  return null;
}
