/** The tree of life as players browse it, with today's numbers and ranges. */
import { parseGenome, readGenes } from "../../protocol/flora/genome.ts";
import { formOf } from "../../protocol/flora/look.ts";
import type { TreeOfLife } from "../../protocol/flora/tree.ts";
import { membersOf, rangeOf, todayOf } from "../flora/lineages.ts";
import type { World } from "../world.ts";

export function treeOfLife(world: World): TreeOfLife {
  const { plants, flora } = world;
  const members = membersOf(world);
  const lineages = flora.lineages.map((lineage) => {
    const rows = members.get(lineage.id) ?? [];
    if (rows.length === 0) return { ...lineage, plants: 0, example: null };
    // Of the form that its portrait shows, the likeliest to last while somebody sows from it.
    const form = formOf(readGenes(parseGenome(lineage.genome)));
    const isTypical = (plant: number): boolean => formOf(readGenes(plants.genome, plant)) === form;
    const best = rows.reduce(
      (one, other) => (standing(world, other) > standing(world, one) && isTypical(other) ? other : one),
      rows.find(isTypical) ?? rows[0],
    );
    const example = { id: plants.id[best], x: plants.x[best], y: plants.y[best] };
    const peak = Math.max(lineage.peak, rows.length);
    return { ...lineage, plants: rows.length, peak, range: rangeOf(world, rows), example };
  });
  return { day: todayOf(world), lineages, forgotten: flora.forgotten };
}

function standing({ plants: { health, leaves, activeDays } }: World, plant: number): number {
  return health[plant] * leaves[plant] - 0.1 * activeDays[plant];
}
