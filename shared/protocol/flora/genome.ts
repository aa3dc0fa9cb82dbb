/** A plant's genome: its genes end to end in 32-bit words, from the lowest bit of the first. */
import { GENOME_BITS, PLANT_GENES } from "../../content/flora/genes.ts";
import { unpackGenes } from "./unpack-genes.ts";

export const GENE_COUNT = PLANT_GENES.length;
export const GENOME_WORDS = Math.ceil(GENOME_BITS / 32);

/** Each gene's value in its own unit, in the table's order. */
export type Genes = Float64Array;

/** Each gene's highest code. */
export const TOP_CODES = Int32Array.from(PLANT_GENES, ({ bits }) => (1 << bits) - 1);
const FIRST_BITS = Int32Array.from(PLANT_GENES, (_, gene) =>
  PLANT_GENES.slice(0, gene).reduce((sum, { bits }) => sum + bits, 0),
);
const LOWEST = Float64Array.from(PLANT_GENES, ({ min }) => min);
const STEPS = Float64Array.from(PLANT_GENES, ({ min, max }, gene) => (max - min) / TOP_CODES[gene]);
const SHARE_PER_UNIT = Float64Array.from(PLANT_GENES, ({ min, max }) => 1 / (max - min));

/** `words` may hold many genomes, of which `row` is the one to read. */
export function readCode(words: Uint32Array, row: number, gene: number): number {
  const word = row * GENOME_WORDS + (FIRST_BITS[gene] >> 5);
  const shift = FIRST_BITS[gene] & 31;
  const low = words[word] >>> shift;
  const top = TOP_CODES[gene];
  return (shift > 16 && top >>> (32 - shift) !== 0 ? low | (words[word + 1] << (32 - shift)) : low) & top;
}

export function writeCode(words: Uint32Array, row: number, gene: number, code: number): void {
  const word = row * GENOME_WORDS + (FIRST_BITS[gene] >> 5);
  const shift = FIRST_BITS[gene] & 31;
  const top = TOP_CODES[gene];
  words[word] = (words[word] & ~(top << shift)) | (code << shift);
  if (shift > 16 && top >>> (32 - shift) !== 0)
    words[word + 1] = (words[word + 1] & ~(top >>> (32 - shift))) | (code >>> (32 - shift));
}

export function readGene(words: Uint32Array, row: number, gene: number): number {
  return LOWEST[gene] + readCode(words, row, gene) * STEPS[gene];
}

export function readGenes(words: Uint32Array, row = 0, genes: Genes = new Float64Array(GENE_COUNT)): Genes {
  unpackGenes(words, row * GENOME_WORDS, genes);
  return genes;
}

/** A value past its gene's range is stored as the nearest within it. */
export function packGenes(genes: ArrayLike<number>): Uint32Array {
  const words = new Uint32Array(GENOME_WORDS);
  for (let gene = 0; gene < GENE_COUNT; gene++) {
    const code = Math.round((genes[gene] - LOWEST[gene]) / STEPS[gene]);
    writeCode(words, 0, gene, Math.max(0, Math.min(TOP_CODES[gene], code)));
  }
  return words;
}

export function founderGenome(): Uint32Array {
  return packGenes(PLANT_GENES.map(({ founder }) => founder));
}

/** Scratch: they carry nothing from one comparison to the next. */
const [one, other] = [new Float64Array(GENE_COUNT), new Float64Array(GENE_COUNT)];

/** The mean difference between two genomes' genes, as a share of their ranges. */
export function geneticDistance(words: Uint32Array, row: number, otherWords: Uint32Array, otherRow: number): number {
  readGenes(words, row, one);
  readGenes(otherWords, otherRow, other);
  let sum = 0;
  for (let gene = 0; gene < GENE_COUNT; gene++) sum += Math.abs(one[gene] - other[gene]) * SHARE_PER_UNIT[gene];
  return sum / GENE_COUNT;
}

export const GENOME_TEXT = new RegExp(`^[0-9a-f]{${GENOME_WORDS * 8}}$`);

/** Eight hexadecimal digits to a word. */
export function spellGenome(words: Uint32Array, row = 0): string {
  const own = words.subarray(row * GENOME_WORDS, (row + 1) * GENOME_WORDS);
  return Array.from(own, (word) => word.toString(16).padStart(8, "0")).join("");
}

export function parseGenome(text: string): Uint32Array {
  return new Uint32Array(GENOME_WORDS).map((_, word) => Number.parseInt(text.slice(8 * word, 8 * word + 8), 16));
}
