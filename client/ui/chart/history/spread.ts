/** Reading a gene's histograms: how far most animals reach, and how two days compare. */
import type { GeneKey } from "../../../../shared/content/genes.ts";
import type { SpeciesKey } from "../../../../shared/content/species.ts";
import type { Histogram } from "../../../../shared/protocol/annals.ts";
import { describeChange, traitWords } from "../../../../shared/protocol/trait-words.ts";
import { capitalise, pluralOf } from "../../common/words.ts";
import { formatDay } from "./study.ts";

export interface Spread extends Histogram {
  day: number;
  mean: number;
}

/** Less than this is no change worth a word. */
const LEAST_CHANGE = 0.02;

/** In bins: the value that this share of the animals lie below, if each bin's are spread evenly across it. */
export function quantileOf({ first, counts }: Histogram, share: number): number {
  let left = share * counts.reduce((sum, count) => sum + count, 0);
  for (const [bin, count] of counts.entries()) {
    if (count > 0 && left <= count) return first + bin + left / count;
    left -= count;
  }
  return first + counts.length;
}

/** The share of the animals in each bin from `first` to `last`. */
export function sharesOver({ first: own, counts }: Histogram, first: number, last: number): number[] {
  const total = counts.reduce((sum, count) => sum + count, 0);
  return Array.from({ length: last - first + 1 }, (_, at) => (counts[first + at - own] ?? 0) / total);
}

export function compareSpreads(
  species: SpeciesKey,
  gene: GeneKey,
  then: Spread,
  now: Spread,
  isAlive: boolean,
): string {
  const change = then.mean > 0 ? now.mean / then.mean - 1 : 0;
  const day = `day ${formatDay(then.day)}`;
  if (Math.abs(change) < LEAST_CHANGE) return `Much as on ${day}.`;
  const shift = `${describeChange(gene, change)} than on ${day}.`;
  return isAlive ? `${capitalise(pluralOf(species))} ${traitWords(gene).verb} ${shift}` : `In the end, ${shift}`;
}
