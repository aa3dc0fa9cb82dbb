/** Portraits: how a species' living were spread on each gene. A gene's bins never change, so any two days compare. */
import { GENES, type Gene, type GeneKey } from "../../content/genes.ts";
import type { Species } from "../../content/species.ts";
import { TICKS_PER_DAY } from "../../content/time.ts";
import type { Histogram, Portrait } from "../../protocol/annals.ts";
import { readTrait } from "../animals/gene-columns.ts";
import { livingRows } from "../view/census.ts";
import type { World } from "../world.ts";

/** For each species. */
export const MAX_PORTRAITS = 96;

/** Odd, so that an even share is in the middle of a bin. */
const SHARE_BINS = 13;
const MEAN_STEPS = 1e4;

function binWidthOf(gene: Gene, { genes }: Species): number {
  return gene.kind === "share" ? 1 / SHARE_BINS : genes[gene.key].founderBand / 2;
}

export function binWidthsOf(species: Species): Record<GeneKey, number> {
  return Object.fromEntries(GENES.map((gene) => [gene.key, binWidthOf(gene, species)])) as Record<GeneKey, number>;
}

/** Null when none is alive. */
export function takePortrait(world: World, kind: number): Portrait | null {
  const living = livingRows(world, kind);
  if (living.length === 0) return null;
  const genes = GENES.map((gene) => {
    const values = readTrait(world.animals, gene, living);
    const width = binWidthOf(gene, world.kinds[kind]);
    const lastBin = gene.kind === "share" ? SHARE_BINS - 1 : Infinity;
    const mean = Math.round((values.reduce((sum, value) => sum + value) / values.length) * MEAN_STEPS) / MEAN_STEPS;
    return [
      gene.key,
      { mean, ...histogramOf(values.map((value) => Math.min(lastBin, Math.floor(value / width)))) },
    ] as const;
  });
  return { day: world.tick / TICKS_PER_DAY, count: living.length, genes: Object.fromEntries(genes) };
}

function histogramOf(bins: readonly number[]): Histogram {
  const first = bins.reduce((least, bin) => Math.min(least, bin));
  const last = bins.reduce((most, bin) => Math.max(most, bin));
  const counts = Array.from({ length: last - first + 1 }, () => 0);
  for (const bin of bins) counts[bin - first]++;
  return { first, counts };
}
