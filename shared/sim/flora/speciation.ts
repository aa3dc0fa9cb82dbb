/** Noticing new species. Each night one lineage is looked over, and split if it has become groups that cannot cross. */
import { PLANT_GENES } from "../../content/flora/genes.ts";
import { CROSSING_DISTANCE, LEAST_SPECIES_PLANTS } from "../../content/flora/species.ts";
import { packGenes, spellGenome } from "../../protocol/flora/genome.ts";
import type { Lineage } from "../../protocol/flora/tree.ts";
import type { World } from "../world.ts";
import { findGroups, gapBetween, meanOf, sharesOf } from "./groups.ts";
import { addLineage, countLineages, livingLineages, makeRoomInTree, membersOf, todayOf } from "./lineages.ts";

/** A larger lineage is judged by an even sample of this many. */
const MOST_COMPARED = 500;
/** Groups must be a little further apart than crossing needs, so that a chance gap is not given a name. */
const PARTING_DISTANCE = 1.1 * CROSSING_DISTANCE;

export function surveySpecies(world: World): void {
  if (world.rules.flora === "fixed") return;
  const members = membersOf(world);
  const living = livingLineages(world);
  const lineage = living[todayOf(world) % living.length];
  const rows = lineage && members.get(lineage.id);
  const hasSplit = rows !== undefined && rows.length > 0 && lookOver(world, lineage, rows);
  countLineages(world, hasSplit ? membersOf(world) : members);
}

export function genomeOfShares(shares: Float32Array): Uint32Array {
  return packGenes(PLANT_GENES.map(({ min, max }, gene) => min + (max - min) * shares[gene]));
}

/** Says whether it split. The largest group keeps the name. */
function lookOver(world: World, lineage: Lineage, rows: number[]): boolean {
  const { plants, seeds } = world;
  const size = Math.min(MOST_COMPARED, rows.length);
  const sample = Array.from({ length: size }, (_, at) => rows[Math.floor((at * rows.length) / size)]);
  const shares = sharesOf(plants.genome, sample);
  const [main, ...others] = findGroups(shares, PARTING_DISTANCE);
  const mainGenome = genomeOfShares(meanOf(shares, main));
  lineage.genome = spellGenome(mainGenome);
  // A few strays of a thin sample would otherwise pass for fifty.
  const least = Math.max((LEAST_SPECIES_PLANTS * size) / rows.length, LEAST_SPECIES_PLANTS / 2);
  const heirs = [{ id: lineage.id, mean: meanOf(shares, main), group: main }];
  for (const group of others) {
    if (group.length < least || !makeRoomInTree(world)) break;
    const mean = meanOf(shares, group);
    heirs.push({ id: addLineage(world, genomeOfShares(mean), lineage.id, mainGenome).id, mean, group });
  }
  if (heirs.length === 1) return false;

  for (const { genome, lineage: ids, count } of [plants, seeds]) {
    for (let row = 0; row < count; row++) {
      if (ids[row] !== lineage.id) continue;
      const own = sharesOf(genome, [row]);
      const gaps = heirs.map(({ mean }) => gapBetween(own, 0, mean, 0, Infinity));
      ids[row] = heirs[gaps.indexOf(Math.min(...gaps))].id;
    }
  }
  for (const { id, group } of heirs) for (const at of group) plants.lineage[sample[at]] = id;
  return true;
}
