import { describe, expect, test } from "vitest";
import { TICKS_PER_DAY } from "../../../../shared/content/time.ts";
import { chunkCount, chunkOrigin, overviewSize } from "../../../../shared/protocol/chunks.ts";
import { readAnimals } from "../../../../shared/protocol/layouts/animals.ts";
import { MAX_DOTS, readDots } from "../../../../shared/protocol/layouts/dots.ts";
import { readGround } from "../../../../shared/protocol/layouts/ground.ts";
import { readPlants } from "../../../../shared/protocol/layouts/plants.ts";
import { rowWithId } from "../../../../shared/sim/core/table.ts";
import * as sim from "../../../../shared/sim/index.ts";
import { MAX_HISTORY_ENTRIES, recordHistory } from "../../../../shared/sim/view/census.ts";
import { Actor, bareWorld, livelyWorld, pond, presetWorld, run } from "../../../support/worlds.ts";

const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);

describe("packing", () => {
  const world = livelyWorld(1, { "world.side": 70 });
  run(world, 400);
  const chunks = upTo(chunkCount(world.size));

  test("every animal and plant is in exactly one chunk, and reads back as it is", () => {
    const { animals, plants, size } = world;
    const animalViews = [...sim.packAnimals(world, chunks)].flatMap(([chunk, bytes]) =>
      readAnimals(bytes, chunkOrigin(size, chunk)),
    );
    const plantViews = [...sim.packPlants(world, chunks)].flatMap(([chunk, bytes]) =>
      readPlants(bytes, chunkOrigin(size, chunk)),
    );
    expect([animalViews.length, plantViews.length]).toEqual([animals.count, plants.count]);
    for (const view of animalViews) {
      const row = rowWithId(animals, view.id);
      expect(view).toMatchObject({
        x: expect.closeTo(animals.x[row], 2),
        y: expect.closeTo(animals.y[row], 2),
        kind: animals.kind[row],
        state: animals.state[row],
        size: expect.closeTo(animals.size[row], 1),
        headingX: expect.closeTo(animals.headingX[row], 0.75),
        hearing: expect.closeTo(1 - animals.visionShare[row], 1),
      });
    }
    for (const view of plantViews) {
      const row = rowWithId(plants, view.id);
      expect(view).toMatchObject({ x: expect.closeTo(plants.x[row], 2), stage: plants.stage[row] });
    }
  });

  test("the ground reads back as it is, wet exactly where there is water", () => {
    const { land, topology, size } = world;
    const faults = chunks.flatMap((chunk) => {
      const ground = readGround(sim.packGround(world, chunk));
      const origin = chunkOrigin(size, chunk);
      return upTo(1024).filter((sample) => {
        const tile = topology.tileAt(Math.min(69, origin.x + (sample % 32)), Math.min(69, origin.y + (sample >> 5)));
        const isRight =
          Math.abs(ground.surface[sample] - land.elevation[tile] - land.water[tile]) < 0.01 &&
          ground.waterDepth[sample] > 0 === land.water[tile] > 0 &&
          ground.cover[sample] === land.cover[tile];
        return !isRight;
      });
    });
    expect(faults).toEqual([]);
  });

  test("an edit reports every chunk and block whose bytes it changed", () => {
    const wide = presetWorld("blank", 1, { "world.side": 200 });
    const packAll = () => ({
      chunks: upTo(chunkCount(wide.size)).map((chunk) => sim.packGround(wide, chunk).join()),
      blocks: upTo(chunkCount(overviewSize(wide.size))).map((block) => sim.packOverviewGround(wide, block).join()),
    });
    const before = packAll();
    pond(wide, 78, 50, 4);
    const [after, reported] = [packAll(), sim.takeChangedGround(wide)];
    for (const part of ["chunks", "blocks"] as const) {
      const changed = upTo(after[part].length).filter((index) => after[part][index] !== before[part][index]);
      expect(changed.length).toBeGreaterThan(1);
      expect(reported[part]).toEqual(expect.arrayContaining(changed));
    }
    expect(sim.takeChangedGround(wide)).toEqual({ chunks: [], blocks: [] });
  });

  test("the overview shows everyone in a small population, and a sample of a large one", () => {
    expect(readDots(sim.packAnimalDots(world), world.size)).toHaveLength(sim.livingAnimals(world));
    const crowded = bareWorld({ "start.rabbit": 10_000 });
    expect(readDots(sim.packAnimalDots(crowded), crowded.size).length / MAX_DOTS).toBeCloseTo(1, 0.7);
  });
});

test("the census reports the genes' adult values, and null for a species with nobody alive", () => {
  const world = bareWorld({ genetics: "on", "start.plants": 3 });
  for (const speed of [1, 2]) new Actor(world, "rabbit", 9, 9).set({ "own.speed.value": speed, speed: 0.1 });
  expect(sim.takeCensus(world)).toMatchObject({
    day: 0,
    plants: 3,
    ediblePlants: 3,
    plantSpecies: 1,
    species: { rabbit: { count: 2, speed: 1.5 }, wolf: { count: 0, speed: null } },
  });
});

test("history stays bounded, keeping every recent day and an even spread of the rest", () => {
  const world = bareWorld();
  for (let day = 1; day <= 20_000; day++) {
    world.tick = day * TICKS_PER_DAY;
    recordHistory(world);
  }
  const days = world.history.map(({ day }) => day);
  expect(days.length).toBeLessThanOrEqual(MAX_HISTORY_ENTRIES);
  expect([days[0], days.at(-1000), days.at(-1)]).toEqual([0, 19_001, 20_000]);
  expect(Math.max(...days.slice(1).map((day, entry) => day - days[entry]))).toBe(64);
});

describe("inspecting", () => {
  test("an animal gives its genes, ranked among its own species", () => {
    const world = bareWorld({ genetics: "on", "start.wolf": 5 });
    const rabbits = [1, 1.1, 1.2, 2].map((speed) =>
      new Actor(world, "rabbit", 9, 9).set({ "own.speed.value": speed, "own.speed.bits": 5 }),
    );
    const { genes } = sim.inspect(world, { type: "animal", id: rabbits[3].id }) as any;
    expect(genes[0]).toEqual({
      key: "speed",
      bits: "00000101",
      value: 2,
      rank: 0.875,
      bin: 10,
      histogram: [1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 1],
    });
  });

  test("a plant, the water, and something that has gone", () => {
    const world = bareWorld({ "start.plants": 1 });
    expect(sim.inspect(world, { type: "plant", id: 1 })).toMatchObject({
      stage: "mature",
      food: { value: 100, max: 100 },
    });
    pond(world, 5, 5);
    expect(sim.inspect(world, { type: "ground", x: 5, y: 5 })).toMatchObject({
      summary: expect.stringMatching(/^Water/),
    });
    expect(sim.inspect(world, { type: "animal", id: 7 })).toEqual({ type: "gone", id: 7 });
    expect(() => sim.inspect(world, { type: "ground", x: -1, y: 5 })).toThrow(/outside this world/);
  });
});
