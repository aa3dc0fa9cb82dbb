/** The tree of life: every species of plant that a world has had. */
import { PLANT_GENES, type PlantGene } from "../../content/flora/genes.ts";
import { LEAST_SPECIES_PLANTS, RANGE_CELLS } from "../../content/flora/species.ts";
import type { WorldSize } from "../chunks.ts";

export interface Lineage {
  /** From 1, and never reused. */
  id: number;
  name: string;
  /** The one that it split from, or the nearest ancestor that is still kept; null for one that was sown. */
  parent: number | null;
  bornDay: number;
  /** Once its last plant and seed have gone. */
  extinctDay: number | null;
  /** Living plants at the last count, and the most ever. One that never had 50 has never been a species. */
  plants: number;
  peak: number;
  /** Its mean genome when last alive, as `spellGenome` writes it. */
  genome: string;
  /** The genes in which it differed most from its parent at the split, or from the founder if it was sown. */
  apart: { gene: string; from: number; to: number }[];
  /** Oldest first, and thinned as it grows long. */
  counts: [day: number, plants: number][];
  /** Where it grows, or for a lost one where it grew at its peak. See `readRange`. */
  range: string;
}

export interface LineageView extends Lineage {
  /** A living plant of it, to go and look at or to sow. */
  example: { id: number; x: number; y: number } | null;
}

export interface TreeOfLife {
  day: number;
  /** Parents come before their daughters. */
  lineages: LineageView[];
  /** How many extinct ones have been dropped to keep within the limit. */
  forgotten: number;
}

/** Why an act with `copyOf` is refused. A client knows it by these words, and looks for another of the species. */
export function noPlantToCopy(id: number): string {
  return `There is no living plant ${id} to copy: it may have died. Pick another.`;
}

/** Whether it has ever had enough plants to count as one. */
export function isPlantSpecies({ peak }: Pick<Lineage, "peak">): boolean {
  return peak >= LEAST_SPECIES_PLANTS;
}

/** What set it apart, each with its words, such as "hardier in frost". */
export function changesOf({
  apart,
}: Pick<Lineage, "apart">): { gene: PlantGene; from: number; to: number; words: string }[] {
  return apart.flatMap(({ gene: key, from, to }) => {
    const gene = PLANT_GENES.find((each) => each.key === key);
    return gene && to !== from ? [{ gene, from, to, words: gene.words[to > from ? 1 : 0] }] : [];
  });
}

export function rangeSize({ width, height }: WorldSize): WorldSize {
  const longer = Math.max(width, height);
  return { width: Math.ceil((RANGE_CELLS * width) / longer), height: Math.ceil((RANGE_CELLS * height) / longer) };
}

/** Cells row by row, four to a hexadecimal digit from its lowest bit. */
export function spellRange(cells: Uint8Array): string {
  let text = "";
  for (let cell = 0; cell < cells.length; cell += 4)
    text += (cells[cell] | (cells[cell + 1] << 1) | (cells[cell + 2] << 2) | (cells[cell + 3] << 3)).toString(16);
  return text;
}

/** 1 for each cell that it grows in. The cells divide the world evenly. */
export function readRange(range: string, size: WorldSize): Uint8Array {
  const { width, height } = rangeSize(size);
  return new Uint8Array(width * height).map((_, cell) => (Number.parseInt(range[cell >> 2], 16) >> (cell & 3)) & 1);
}
