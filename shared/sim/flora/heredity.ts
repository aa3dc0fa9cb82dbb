/** What a seed inherits: each gene from one parent or the other, and now and then a mutation. */
import { CROSSING_DISTANCE } from "../../content/flora/species.ts";
import {
  GENE_COUNT,
  GENOME_WORDS,
  geneticDistance,
  readCode,
  TOP_CODES,
  writeCode,
} from "../../protocol/flora/genome.ts";
import type { Random } from "../core/random.ts";
import type { Plants } from "../plants/table.ts";

/** As shares of a gene's range. */
const STEP = 0.2;
const LEAP = 0.45;
const LEAP_CHANCE = 0.12;
const BITS_PER_DRAW = 30;

export function canCross({ genome }: Plants, one: number, other: number): boolean {
  return geneticDistance(genome, one, genome, other) < CROSSING_DISTANCE;
}

export function copyGenome(from: Uint32Array, fromRow: number, to: Uint32Array, toRow: number): void {
  for (let word = 0; word < GENOME_WORDS; word++) to[toRow * GENOME_WORDS + word] = from[fromRow * GENOME_WORDS + word];
}

/** Gives a copy of the mother's genome each of the father's genes, at even odds. */
export function crossWith(child: Uint32Array, row: number, fathers: Uint32Array, father: number, random: Random): void {
  for (let gene = 0, coins = 0; gene < GENE_COUNT; gene++, coins >>= 1) {
    if (gene % BITS_PER_DRAW === 0) coins = random.below(1 << BITS_PER_DRAW);
    if ((coins & 1) === 1) writeCode(child, row, gene, readCode(fathers, father, gene));
  }
}

/** A step is as likely up as down, and bounces off the ends of the range. */
export function mutate(genomes: Uint32Array, row: number, meanCount: number, random: Random): void {
  for (let left = Math.floor(meanCount + random.fraction()); left > 0; left--) {
    const gene = random.below(GENE_COUNT);
    const top = TOP_CODES[gene];
    const step = (random.fraction() - random.fraction()) * (random.chance(LEAP_CHANCE) ? LEAP : STEP);
    const code = Math.abs(readCode(genomes, row, gene) + Math.round(step * top));
    writeCode(genomes, row, gene, code > top ? 2 * top - code : code);
  }
}
