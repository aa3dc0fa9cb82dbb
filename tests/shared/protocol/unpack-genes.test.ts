import { expect, test } from "vitest";
import { PLANT_GENES } from "../../../shared/content/flora/genes.ts";
import { GENOME_WORDS, readGene, readGenes } from "../../../shared/protocol/flora/genome.ts";
import { Random } from "../../../shared/sim/core/random.ts";

function writeUnpacker() {
  const words = Array.from({ length: GENOME_WORDS }, (_, word) => `  const w${word} = words[at + ${word}] | 0;`);
  let first = 0;
  const genes = PLANT_GENES.map(({ key, bits, min, max }, gene) => {
    const [word, shift, top] = [first >> 5, first & 31, (1 << bits) - 1];
    first += bits;
    const code = shift + bits > 32 ? `w${word} >>> ${shift} | w${word + 1} << ${32 - shift}` : `w${word} >>> ${shift}`;
    return `  genes[${gene}] = ${min === 0 ? "" : `${min} + `}((${code}) & ${top}) * (${max - min} / ${top}); // ${key}`;
  });
  return `/**
 * Written from the table of genes by \`npx vitest run unpack-genes -u\`. Every plant is unpacked every day, and this is
 * several times faster than a loop over the table.
 */
// prettier-ignore
export function unpackGenes(words: Uint32Array, at: number, genes: Float64Array): void {
${[...words, ...genes].join("\n")}
}
`;
}

test("the unpacker follows the table of genes", async () => {
  await expect(writeUnpacker()).toMatchFileSnapshot("../../../shared/protocol/flora/unpack-genes.ts");
});

test("a genome unpacks to what its genes give one by one", () => {
  const random = new Random(1, "genomes");
  const words = new Uint32Array(20 * GENOME_WORDS).map(() => random.below(2 ** 32));
  for (let row = 0; row < 20; row++)
    expect([...readGenes(words, row)]).toEqual(PLANT_GENES.map((_, gene) => readGene(words, row, gene)));
});
