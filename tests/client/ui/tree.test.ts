/** The tree of life's rows, numbers and range map. */
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { descentOf, layOut, lifeOf, type TreeScope } from "../../../client/ui/tree/layout.ts";
import { groupByLikeness } from "../../../client/ui/tree/likeness.ts";
import { paintRange, pictureLand } from "../../../client/ui/tree/range-picture.ts";
import { describeTree } from "../../../client/ui/tree/tree-words.ts";
import { PLANT_GENES } from "../../../shared/content/flora/genes.ts";
import { MAX_LINEAGES } from "../../../shared/content/flora/species.ts";
import { packGenes, spellGenome } from "../../../shared/protocol/flora/genome.ts";
import { rangeSize, spellRange } from "../../../shared/protocol/flora/tree.ts";
import { createGroundView } from "../../../shared/protocol/layouts/ground.ts";
import { lineageOf } from "../../support/lineages.ts";

describe("the tree's rows", () => {
  const lineages = [
    lineageOf(1, null, { extinctDay: 9, plants: 0 }),
    lineageOf(2, 1, { peak: 49, plants: 49 }),
    lineageOf(3, 2, { peak: 50, plants: 49 }),
    lineageOf(4, 1, { extinctDay: 9, plants: 0 }),
    lineageOf(5, 1, { peak: 49, plants: 49 }),
  ];
  const shown = (scope: TreeScope, chosen: number | null = null) =>
    layOut(lineages, scope, chosen)
      .map(({ lineage }) => lineage.id)
      .sort((one, other) => one - other);

  it("leave out what is not in the scope, unless it is chosen or an ancestor", () => {
    expect([shown("living"), shown("species"), shown("all"), shown("living", 5)]).toEqual([
      [1, 2, 3],
      [1, 2, 3, 4],
      [1, 2, 3, 4, 5],
      [1, 2, 3, 5],
    ]);
    expect(describeTree({ day: 10, lineages, forgotten: 0 })).toBe("1 species living (1 now under 50 plants), 2 lost");
  });

  it("never let a branch cross a lineage that has already begun", () => {
    fc.assert(
      fc.property(fc.array(fc.nat(), { minLength: 1, maxLength: 40, size: "max" }), (picks) => {
        const tree = picks.map((pick, at) => lineageOf(at + 1, pick % (at + 1) || null));
        const rows = layOut(tree, "all", null);
        expect(rows).toHaveLength(tree.length);
        const crossed = rows.flatMap(({ lineage, parentRow }, row) =>
          rows
            .slice(Math.min(row, parentRow ?? row) + 1, Math.max(row, parentRow ?? row))
            .filter((between) => between.lineage.bornDay < lineage.bornDay),
        );
        expect(crossed).toEqual([]);
      }),
      { numRuns: 30 },
    );
  });

  it("take the longest line of descent that a world keeps", () => {
    const chain = Array.from({ length: MAX_LINEAGES }, (_, at) => lineageOf(at + 1, at || null));
    const rows = layOut(chain, "living", null);
    const youngest = rows.findIndex(({ lineage }) => lineage.id === MAX_LINEAGES);
    expect(descentOf(rows, youngest).size).toBe(MAX_LINEAGES);
  });
});

it("puts a world's first species beside those that they are most like", () => {
  const originals = [0.1, 0.9, 0.2, 0.7, 0.4].map((share, at) => {
    const genome = spellGenome(packGenes(PLANT_GENES.map(({ min, max }) => min + share * (max - min))));
    return lineageOf(at + 1, null, { bornDay: 0, genome });
  });
  const likeness = groupByLikeness(originals)!;
  const rows = layOut([...originals, lineageOf(6, null)], "all", null, likeness.ids);
  expect(rows.map(({ lineage }) => lineage.id)).toEqual([1, 3, 5, 2, 4, 6]);
  expect(likeness.sides.map(({ ids, depth }) => [ids, depth])).toEqual([
    [[1, 3, 5], 2],
    [[2, 4], 1],
  ]);
});

it("runs a lineage's numbers up to today, or down to nothing", () => {
  const counts: [number, number][] = [
    [3, 20],
    [8, 70],
  ];
  expect(lifeOf(lineageOf(3, null, { counts }), 20)).toEqual([...counts, [20, 100]]);
  expect(lifeOf(lineageOf(3, null, { counts, extinctDay: 12 }), 20)).toEqual([...counts, [12, 0]]);
});

it("colours only the dry land of a range", () => {
  // The top half is sea, and the range is the left quarter.
  const size = { width: 32, height: 16 };
  const ground = createGroundView();
  ground.waterDepth.fill(1, 0, 32 * 8);
  const grid = rangeSize(size);
  const cells = new Uint8Array(grid.width * grid.height).map((_, cell) => Number(cell % grid.width < grid.width / 4));
  const { rgba, landShare } = paintRange(spellRange(cells), size, pictureLand(size, new Map([[0, ground]])));
  const colourAt = (x: number, y: number) => rgba.subarray(4 * (32 * y + x), 4 * (32 * y + x + 1)).join();
  expect(landShare).toBe(0.25);
  expect(colourAt(2, 2)).toBe(colourAt(20, 2));
  expect(new Set([colourAt(2, 2), colourAt(7, 12), colourAt(8, 12)]).size).toBe(3);
});
