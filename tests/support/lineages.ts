/** Made-up lineages, for what reads a tree of life. */
import { founderGenome, spellGenome } from "../../shared/protocol/flora/genome.ts";
import type { LineageView } from "../../shared/protocol/flora/tree.ts";

const FOUNDER = spellGenome(founderGenome());

/** A living species named after its id, which arose on that day. */
export function lineageOf(id: number, parent: number | null, more: Partial<LineageView> = {}): LineageView {
  const life = { bornDay: id, extinctDay: null, plants: 100, peak: 100, counts: [] };
  return { id, name: `Plant ${id}`, parent, ...life, genome: FOUNDER, apart: [], range: "", example: null, ...more };
}
