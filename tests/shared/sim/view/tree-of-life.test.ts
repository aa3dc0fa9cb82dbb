import { expect, test } from "vitest";
import { Gene } from "../../../../shared/content/flora/genes.ts";
import { TOP_CODES, writeCode } from "../../../../shared/protocol/flora/genome.ts";
import { treeOfLife } from "../../../../shared/sim/index.ts";
import { bareWorld } from "../../../support/worlds.ts";

test("a species' example is its healthiest plant of the form that its portrait shows", () => {
  const world = bareWorld({ flora: "evolving", "flora.start": "founder", "start.plants": 3 });
  const { plants } = world;
  plants.health.set([1, 0.4, 0.7]);
  writeCode(plants.genome, 0, Gene.succulence, TOP_CODES[Gene.succulence]);
  expect(treeOfLife(world).lineages.map(({ example }) => example?.id)).toEqual([plants.id[2]]);
});
