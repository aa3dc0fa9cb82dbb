/** The bytes of evolving plants, and the runs of pages that they travel in. */
import { describe, expect, test } from "vitest";
import { PageReader } from "../../../client/net/page-reader.ts";
import { PageRun } from "../../../server/host/page-run.ts";
import { PLANT_GENES } from "../../../shared/content/flora/genes.ts";
import { PLANT_PHASE_KEYS } from "../../../shared/content/flora/status.ts";
import { lookOf, type PlantFigure } from "../../../shared/protocol/flora/look.ts";
import { readFlips, writeFlips } from "../../../shared/protocol/layouts/flips.ts";
import { plantState, readFloraPage, writeFloraPage, type Roster } from "../../../shared/protocol/layouts/flora.ts";
import { GROWN_STEPS, LEAF_STEPS } from "../../../shared/protocol/layouts/looks.ts";
import type { PlantView } from "../../../shared/protocol/layouts/plants.ts";
import * as layout from "../../../shared/protocol/layouts/vegetation.ts";
import { PAGE_KEYS, type PagesState } from "../../../shared/protocol/state.ts";
import { Random } from "../../../shared/sim/core/random.ts";

const ORIGIN = { x: 64, y: 32 };

function anyFigure(random: Random): PlantFigure {
  return {
    look: lookOf(Float64Array.from(PLANT_GENES, ({ min, max }) => random.between(min, max))),
    phase: random.below(PLANT_PHASE_KEYS.length),
    grown: random.below(GROWN_STEPS + 1) / GROWN_STEPS,
    leaves: random.below(LEAF_STEPS + 1) / LEAF_STEPS,
    isAiling: random.below(2) === 0,
    isBurnt: random.below(2) === 0,
  };
}

/** With values that the bytes hold exactly. */
function anyPlant(random: Random, id: number): Required<PlantView> {
  const [x, y] = [ORIGIN.x, ORIGIN.y].map((edge) => edge + (random.below(4096) + 0.5) / 128);
  const figure = anyFigure(random);
  return { id, x, y, stage: random.below(3), fullness: figure.leaves, figure };
}

const rosterOf = (plants: Required<PlantView>[]): Roster => ({
  ids: Uint32Array.from(plants, ({ id }) => id),
  states: Uint16Array.from(plants, ({ figure, stage }) => plantState(figure, stage)),
});

const pageOf = (before: Roster | null, plants: Required<PlantView>[]) =>
  writeFloraPage(before, rosterOf(plants), (index) => ({ ...plants[index], look: plants[index].figure.look }));

describe("a chunk's plants", () => {
  test("arrive exactly through births, changes, deaths and fresh starts, and keep their looks' identity", () => {
    const random = new Random(1, "pages");
    const [run, reader] = [new PageRun<Roster>(500), new PageReader()];
    let flora: PagesState = {};
    let plants: Required<PlantView>[] = [];
    let shown: PlantView[] = [];
    let [lastId, starts] = [0xffff_ffff - 40 * 8 * 70_000, 0];
    for (let turn = 0; turn < 40; turn++) {
      const changed = (plant: Required<PlantView>): Required<PlantView> => {
        const { stage, fullness, figure } = anyPlant(random, 0);
        return { ...plant, stage, fullness, figure: { ...figure, look: plant.figure.look } };
      };
      plants = [
        ...plants
          .filter(() => turn !== 20 && random.below(8) > 0)
          .map((plant) => (random.below(3) ? plant : changed(plant))),
        ...Array.from({ length: turn === 20 ? 0 : 8 }, () => anyPlant(random, (lastId += 1 + random.below(70_000)))),
      ];
      const page = run.add(rosterOf(plants), 0, (before) => pageOf(before, plants))!;
      if (page.number === 0) flora = {};
      starts += Number(page.number === 0);
      flora[PAGE_KEYS[page.number]] = page.bytes;

      const before = new Map(shown.map(({ id, figure }) => [id, figure!.look]));
      shown = reader.read(shown, flora, (bytes, earlier) => readFloraPage(bytes, ORIGIN, earlier))!;
      expect(JSON.stringify(shown)).toBe(JSON.stringify(plants));
      expect(shown.filter(({ id, figure }) => before.has(id) && before.get(id) !== figure!.look)).toEqual([]);
    }
    expect(starts).toBeGreaterThan(2);
    expect(reader.read(shown, flora, () => [])).toBe(shown);
  });

  test("cost nothing while they do not change, and a few bytes when one does", () => {
    const random = new Random(2, "pages");
    const plants = Array.from({ length: 400 }, (_, index) => anyPlant(random, index + 1));
    expect(pageOf(rosterOf(plants), plants)).toBeNull();
    const page = pageOf(rosterOf(plants), plants.toSpliced(200, 1))!;
    expect(page.length).toBeLessThan(24);
    const before = readFloraPage(pageOf(null, plants)!, ORIGIN);
    expect(readFloraPage(page, ORIGIN, before)[200]).toBe(before[201]);
  });
});

test("vegetation arrives as charted, whether its looks grow more or fewer", () => {
  const random = new Random(3, "pages");
  const size = { width: 101, height: 70 };
  const grid = layout.vegetationGrid(size);
  let chart: Uint8Array | null = null;
  for (const species of [3, 300, 2]) {
    const figures = Array.from({ length: species }, () => ({ ...anyFigure(random), grown: 0.75, leaves: 1 }));
    const cells = Array.from({ length: grid.width * grid.height }, (_, at) =>
      at % 5 === 0 ? null : { figure: figures[at % species], density: (1 + (at % 7)) / 7 },
    );
    const sent = layout.chartVegetation({ ...grid, cells, looks: figures.map(({ look }) => look) });
    chart = readFlips(writeFlips(chart, sent)!, chart);
    expect(writeFlips(chart, sent)).toBeNull();
    const rounded = cells.map((cell) => cell && { ...cell, figure: { ...cell.figure, grown: 23 / GROWN_STEPS } });
    expect(JSON.stringify(layout.readVegetation(chart, size))).toBe(JSON.stringify({ ...grid, cells: rounded }));
  }
});

describe("a run of pages", () => {
  const write = (changeBytes: number) => (before: number | null) =>
    new Uint8Array(before === null ? 4000 : changeBytes);

  test("keeps to its rate however much changes", () => {
    const run = new PageRun<number>(500);
    let bytes = 0;
    for (let second = 0; second < 600; second++) {
      if (run.isWithinRate(second * 1000)) bytes += run.add(second, second * 1000, write(3000))!.bytes.length;
    }
    expect(bytes / 600).toBeGreaterThan(490);
    expect(bytes / 600).toBeLessThan(520);
  });

  test("never waits while changes are small, and stays short for a newcomer", () => {
    const run = new PageRun<number>(500);
    const numbers = Array.from({ length: 200 }, (_, second) =>
      run.isWithinRate(second * 1000) ? run.add(second, second * 1000, write(150))!.number : Infinity,
    );
    expect(Math.max(...numbers)).toBe(59);
  });
});
