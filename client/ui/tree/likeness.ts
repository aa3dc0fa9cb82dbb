/** The species that a world began with have no parents in it, so the tree joins them by how alike their genes are. */
import { geneticDistance, parseGenome } from "../../../shared/protocol/flora/genome.ts";
import type { Lineage } from "../../../shared/protocol/flora/tree.ts";

export interface Likeness {
  /** Its lineages, with the most alike next to each other. */
  ids: number[];
  /** The most partings between it and one of its lineages. A single lineage has none, and no sides. */
  depth: number;
  sides: Likeness[];
}

export function isOriginal({ parent, bornDay }: Lineage): boolean {
  return parent === null && bornDay === 0;
}

/** Joins the two groups whose mean genetic distance is least, until one is left. Null when there is nothing to join. */
export function groupByLikeness(lineages: readonly Lineage[]): Likeness | null {
  if (lineages.length < 2) return null;
  const genomes = lineages.map(({ genome }) => parseGenome(genome));
  const groups = lineages.map(({ id }): Likeness => ({ ids: [id], depth: 0, sides: [] }));
  const gaps = genomes.map((one) => genomes.map((other) => geneticDistance(one, 0, other, 0)));
  let open = [...groups.keys()];
  while (open.length > 1) {
    let [kept, joined] = open;
    for (const one of open)
      for (const other of open) if (one < other && gaps[one][other] < gaps[kept][joined]) [kept, joined] = [one, other];
    const sides = [groups[kept], groups[joined]];
    groups[kept] = { ids: sides.flatMap(({ ids }) => ids), depth: 1 + Math.max(sides[0].depth, sides[1].depth), sides };
    const share = sides[0].ids.length / groups[kept].ids.length;
    for (const other of open)
      gaps[kept][other] = gaps[other][kept] = share * gaps[kept][other] + (1 - share) * gaps[joined][other];
    open = open.filter((each) => each !== joined);
  }
  return groups[0];
}
