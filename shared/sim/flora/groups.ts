/** Sorting genomes into groups, within which each can cross with another, directly or by way of others. */
import { GENE_COUNT, readCode, TOP_CODES } from "../../protocol/flora/genome.ts";

/** Each gene as a share of its range, one genome after another. */
export function sharesOf(genomes: Uint32Array, rows: readonly number[]): Float32Array {
  const shares = new Float32Array(rows.length * GENE_COUNT);
  for (let at = 0; at < rows.length; at++) {
    for (let gene = 0; gene < GENE_COUNT; gene++)
      shares[at * GENE_COUNT + gene] = readCode(genomes, rows[at], gene) / TOP_CODES[gene];
  }
  return shares;
}

/** The sum of the differences, or some sum of at least `enough`. */
export function gapBetween(
  shares: Float32Array,
  one: number,
  others: Float32Array,
  other: number,
  enough: number,
): number {
  let sum = 0;
  for (let gene = 0; gene < GENE_COUNT && sum < enough; gene++)
    sum += Math.abs(shares[one * GENE_COUNT + gene] - others[other * GENE_COUNT + gene]);
  return sum;
}

/** The largest first. Each lists places in `shares`. */
export function findGroups(shares: Float32Array, distance: number): number[][] {
  const reach = distance * GENE_COUNT;
  const left = Array.from({ length: shares.length / GENE_COUNT }, (_, at) => at);
  const groups: number[][] = [];
  while (left.length > 0) {
    const group = left.splice(-1);
    for (let at = 0; at < group.length && left.length > 0; at++) {
      let kept = 0;
      for (const other of left) {
        if (gapBetween(shares, group[at], shares, other, reach) < reach) group.push(other);
        else left[kept++] = other;
      }
      left.length = kept;
    }
    groups.push(group);
  }
  return groups.toSorted((one, other) => other.length - one.length);
}

export function meanOf(shares: Float32Array, group: readonly number[]): Float32Array {
  const sums = new Float64Array(GENE_COUNT);
  for (const at of group) for (let gene = 0; gene < GENE_COUNT; gene++) sums[gene] += shares[at * GENE_COUNT + gene];
  return Float32Array.from(sums, (sum) => sum / group.length);
}
