import { expect, test } from "vitest";
import { PLANT_GENES } from "../../../../shared/content/flora/genes.ts";
import { MAX_LINEAGE_COUNTS, MAX_LINEAGES } from "../../../../shared/content/flora/species.ts";
import { copyGenome } from "../../../../shared/sim/flora/heredity.ts";
import { addLineage, makeRoomInTree } from "../../../../shared/sim/flora/lineages.ts";
import { removeSeed } from "../../../../shared/sim/flora/seeding.ts";
import { surveySpecies } from "../../../../shared/sim/flora/speciation.ts";
import { takeCensus } from "../../../../shared/sim/index.ts";
import { removePlant } from "../../../../shared/sim/plants/growth.ts";
import { fillWith, garden, genomeWith, runDays } from "../../../support/flora.ts";

/** Sets the first few genes to this share of their ranges. */
function shifted(genes: number, share: number) {
  return genomeWith(
    Object.fromEntries(PLANT_GENES.slice(0, genes).map(({ key, min, max }) => [key, min + share * (max - min)])),
  );
}

/** One lineage of 256 plants, in which each of these groups has come to differ. */
function surveyed(...groups: [count: number, genome: Uint32Array][]) {
  const world = garden();
  fillWith(world, [genomeWith()]);
  let row = 0;
  for (const [count, genome] of groups)
    for (const end = row + count; row < end; row++) copyGenome(genome, 0, world.plants.genome, row);
  surveySpecies(world);
  return world;
}

test("fifty plants too distant to cross with the rest are a species, with a name, a parent and what set it apart", () => {
  const world = surveyed([50, shifted(14, 1)]);
  const [parent, child] = world.flora.lineages;
  expect(takeCensus(world).plantSpecies).toBe(2);
  expect([parent.plants, child.plants, child.parent]).toEqual([206, 50, parent.id]);
  expect(child.name).not.toBe(parent.name);
  expect(child.apart.map(({ to, from }) => to > from)).toEqual([true, true, true, true]);
});

test("forty-nine are not", () => {
  expect(surveyed([49, shifted(14, 1)]).flora.lineages).toHaveLength(1);
});

test("nor are fifty that can cross with the rest by way of others", () => {
  expect(surveyed([50, shifted(14, 1)], [5, shifted(7, 1)]).flora.lineages).toHaveLength(1);
});

test("a species lives on in its seeds, and stays in the tree when they have gone too", () => {
  const world = surveyed();
  const [lineage] = world.flora.lineages;
  while (world.plants.count > 0) removePlant(world, 0);
  surveySpecies(world);
  expect(lineage).toMatchObject({ plants: 0, extinctDay: null });
  while (world.seeds.count > 0) removeSeed(world, 0);
  runDays(world, 2);
  expect(world.flora.lineages).toMatchObject([{ plants: 0, peak: 256, extinctDay: expect.any(Number) }]);
});

test("its numbers are thinned, and keep the first day and the last", () => {
  const world = surveyed();
  const days = 5 * MAX_LINEAGE_COUNTS;
  for (let day = 0; day < days; day++) {
    world.tick += 120;
    surveySpecies(world);
  }
  const { counts } = world.flora.lineages[0];
  expect(counts.length).toBeLessThanOrEqual(MAX_LINEAGE_COUNTS);
  expect([counts[0][0], counts.at(-1)![0]]).toEqual([0, days]);
});

test("a full tree forgets the least of the extinct, and hands its children to its parent", () => {
  const world = garden();
  for (let id = 1; id <= MAX_LINEAGES; id++) addLineage(world, genomeWith(), id === 1 ? null : id - 1);
  const { flora } = world;
  expect(new Set(flora.lineages.map(({ name }) => name)).size).toBe(MAX_LINEAGES);
  expect(makeRoomInTree(world)).toBe(false);
  Object.assign(flora.lineages[1], { extinctDay: 9, peak: 50 });
  Object.assign(flora.lineages[5], { extinctDay: 9, peak: 500 });
  expect(makeRoomInTree(world)).toBe(true);
  expect([flora.forgotten, flora.lineages[1].id, flora.lineages[1].parent]).toEqual([1, 3, 1]);
});
