import fc from "fast-check";
import { expect, test } from "vitest";
import { GENOME_BITS, PLANT_GENES } from "../../../../shared/content/flora/genes.ts";
import { PLANT_STATUS } from "../../../../shared/content/flora/status.ts";
import * as genome from "../../../../shared/protocol/flora/genome.ts";
import { Random } from "../../../../shared/sim/core/random.ts";
import { crossWith, mutate } from "../../../../shared/sim/flora/heredity.ts";

const { GENOME_WORDS, readCode, TOP_CODES, writeCode } = genome;
const anyCodes = fc.tuple(...Array.from(TOP_CODES, (max) => fc.integer({ min: 0, max })));
const RUNS = { seed: 1, numRuns: 50 };

function pack(codes: number[]) {
  const words = new Uint32Array(GENOME_WORDS);
  codes.forEach((code, gene) => writeCode(words, 0, gene, code));
  return words;
}

const unpack = (words: Uint32Array, row = 0) => PLANT_GENES.map((_, gene) => readCode(words, row, gene));

test("the totals are the paper's", () => {
  expect([PLANT_GENES.length, GENOME_BITS, Object.keys(PLANT_STATUS).length]).toEqual([58, 697, 36]);
});

test("writing a gene changes no other, in its own genome or the next", () => {
  const property = fc.property(anyCodes, anyCodes, (before, after) => {
    const words = Uint32Array.of(...pack(before), ...pack(before), ...pack(before));
    after.forEach((code, gene) => writeCode(words, 1, gene, code));
    expect([0, 1, 2].map((row) => unpack(words, row))).toEqual([before, after, before]);
  });
  fc.assert(property, RUNS);
});

test("a genome survives being read as values, and spelt", () => {
  const property = fc.property(anyCodes, (codes) => {
    expect(unpack(genome.packGenes(genome.readGenes(pack(codes))))).toEqual(codes);
    expect(unpack(genome.parseGenome(genome.spellGenome(pack(codes))))).toEqual(codes);
  });
  fc.assert(property, RUNS);
});

test("a crossed seed has each gene whole from one parent, at even odds", () => {
  const random = new Random(1, "plants");
  const fromFather = PLANT_GENES.map(() => 0);
  for (let seed = 0; seed < 400; seed++) {
    const child = new Uint32Array(GENOME_WORDS);
    crossWith(child, 0, pack([...TOP_CODES]), 0, random);
    unpack(child).forEach((code, gene) => (fromFather[gene] += code / TOP_CODES[gene]));
  }
  expect(fromFather.filter((count) => !Number.isInteger(count) || count < 160 || count > 240)).toEqual([]);
});

test("mutation has no direction", () => {
  const random = new Random(1, "plants");
  const middle = Array.from(TOP_CODES, (top) => top >> 1);
  const steps = Array.from({ length: 2000 }).flatMap(() => {
    const words = pack(middle);
    mutate(words, 0, 1, random);
    return unpack(words)
      .map((code, gene) => code - middle[gene])
      .filter((step) => step !== 0);
  });
  expect(steps.length).toBeGreaterThan(1950);
  expect(steps.filter((step) => step > 0).length / steps.length).toBeCloseTo(0.5, 1);
});
