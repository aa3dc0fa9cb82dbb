/** What a release wrote must open in every later one. Never rewrite a file in released/: add a migration. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { hashWorld, inspect, loadWorld, RULES_VERSION, takeCensus } from "../../../../shared/sim/index.ts";
import { SAVE_FORMAT_VERSION } from "../../../../shared/sim/save/envelope.ts";
import { playAndHash } from "../../../support/scripted-play.ts";
import { run } from "../../../support/worlds.ts";

const FOLDER = join(import.meta.dirname, "released");

test("there is a save and an export of every format", () => {
  expect(readdirSync(FOLDER)).toHaveLength(2 * SAVE_FORMAT_VERSION);
});

test("an export of format 1 opens as the same world as the save that it was made from", () => {
  const [save, exported] = ["wildmere", "json"].map((type) =>
    loadWorld(readFileSync(join(FOLDER, `format-1.${type}`))),
  );
  expect(hashWorld(exported)).toBe(hashWorld(save));
});

test("a save of format 1 opens whole, and plays on", () => {
  const world = loadWorld(readFileSync(join(FOLDER, "format-1.wildmere")));
  expect(world).toMatchObject({
    presetName: "valley",
    seed: 3,
    tick: 600,
    rules: { "world.side": 48, immigration: "on" },
  });
  expect(world.history).toHaveLength(6);
  expect(takeCensus(world)).toMatchObject({
    day: 5,
    plants: 280,
    ediblePlants: 124,
    plantSpecies: 2,
    grass: null,
    species: {
      rabbit: { count: 52, speed: 1.273891, size: 1.207867, vision: 0.478487, hearing: 0.521513 },
      wolf: { count: 2, speed: 1.057013, size: 1.396283, vision: 0.5, hearing: 0.5 },
      fox: { count: 2, speed: 1.158907, size: 1.085388, vision: 0.6875, hearing: 0.3125 },
      hawk: { count: 2, speed: 1.129842, size: 1.331675, vision: 0.5, hearing: 0.5 },
    },
  });
  expect(world.land.elevation.reduce((sum, height) => sum + height)).toBeCloseTo(13161.495);
  expect(world.land.water.reduce((sum, depth) => sum + depth)).toBeCloseTo(502.545);
  expect(world.land.soil.reduce((sum, held) => sum + held)).toBeCloseTo(227.661);
  expect(inspect(world, { type: "animal", id: 45 })).toMatchObject({
    species: "hawk",
    sex: "female",
    state: "hunt",
    ageDays: 39,
    x: 35.57394071859583,
    y: 39.469346594430604,
    altitude: 4.72113465468815,
    food: { value: 119.57714080810547, max: 242.10690927663777 },
    water: { value: 154.1345672607422, max: 242.10690927663777 },
  });
  expect(world.seeds.count).toBe(156);
  expect(inspect(world, { type: "plant", id: 1 })).toMatchObject({
    x: 45.53125,
    y: 29.28125,
    flora: {
      species: { id: 1, name: "Roving crowash", plants: 144 },
      height: { value: 5.336716651916504, max: 5.336716755899115 },
      cycle: { day: 4, days: 4, floweringDays: 3, isPollinated: true },
      genome:
        "f29fcdb42f1ef2d947c82cfb680d2e11a768ea9ef0ea1ffccc9eb73ca89a4b01a24f1c8cf1b6f782e05071c0d6dd4e624c5089a4a4a72232c373ce33ebf1273d1ae6639a86382f098a0c8b037eccd5965b61b78e012f446e",
    },
  });
  run(world, 120);
  expect(takeCensus(world).species.rabbit.count).toBeGreaterThan(0);
});

test("a scripted game ends as it did: if this changes, so must RULES_VERSION or SAVE_FORMAT_VERSION", () => {
  expect([RULES_VERSION, SAVE_FORMAT_VERSION, playAndHash()]).toEqual([
    1,
    1,
    "d0866741561e89b3a0d95c79d60ae7a318cd263e9249185ab584323ddc23da97",
  ]);
});
