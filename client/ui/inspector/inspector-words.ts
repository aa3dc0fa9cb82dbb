/** The inspector's numbers, in words. */
import { GENES, type GeneKey } from "../../../shared/content/genes.ts";
import { HOURS_PER_DAY } from "../../../shared/content/time.ts";
import { countOf, formatPercent } from "../common/words.ts";

const LOW_AND_HIGH: Record<GeneKey, [string, string]> = {
  speed: ["slow", "fast"],
  size: ["small", "large"],
  vision: ["dim", "keen"],
  hearing: ["dull", "keen"],
};

export function describeAge(ageDays: number, generation: number): string {
  if (ageDays >= 1) return `${countOf(Math.floor(ageDays), "day")} old`;
  const hours = Math.floor(ageDays * HOURS_PER_DAY);
  if (hours > 0) return `${countOf(hours, "hour")} old`;
  // The first generation is placed full-grown, not born.
  return generation === 1 ? "just arrived" : "newborn";
}

/** `rank` is the fraction of its kind with a lower value. */
export function describeRank(gene: GeneKey, rank: number): string {
  const [low, high] = LOW_AND_HIGH[gene];
  if (rank <= 0.1) return `very ${low}`;
  if (rank < 0.3) return low;
  if (rank <= 0.7) return "average";
  return rank < 0.9 ? high : `very ${high}`;
}

/** Vision and hearing are shares of one budget; the others are measures. */
export function formatTrait(gene: GeneKey, value: number): string {
  const isShare = GENES.some(({ key, kind }) => key === gene && kind === "share");
  return isShare ? formatPercent(value) : value.toFixed(2);
}
