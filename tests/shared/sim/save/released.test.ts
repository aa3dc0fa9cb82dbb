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
    plants: 306,
    ediblePlants: 219,
    plantSpecies: 2,
    grass: null,
    species: {
      rabbit: {
        count: 54,
        speed: 1.194686,
        size: 1.13163,
        vision: 0.510931,
        hearing: 0.489069,
        stamina: 1.01143,
        coat: 0.38601,
      },
      wolf: {
        count: 2,
        speed: 1.173851,
        size: 1.367935,
        vision: 0.45,
        hearing: 0.55,
        stamina: 0.919999,
        coat: 0.366985,
      },
      fox: {
        count: 3,
        speed: 1.249709,
        size: 0.940441,
        vision: 0.583333,
        hearing: 0.416667,
        stamina: 0.938455,
        coat: 0.308875,
      },
      hawk: { count: 2, speed: 1.27611, size: 1.40773, vision: 0.55, hearing: 0.45, stamina: 0.944595, coat: 0.323979 },
    },
  });
  expect(world.land.elevation.reduce((sum, height) => sum + height)).toBeCloseTo(13161.495);
  expect(world.land.water.reduce((sum, depth) => sum + depth)).toBeCloseTo(502.545);
  expect(world.land.soil.reduce((sum, held) => sum + held)).toBeCloseTo(227.541);
  expect(inspect(world, { type: "animal", id: 45 })).toMatchObject({
    species: "hawk",
    sex: "female",
    state: "wander",
    ageDays: 29,
    x: 21.626953998032565,
    y: 6.788819861919821,
    altitude: 1.249781577500353,
    food: { value: 133.8921356201172, max: 242.10690927663777 },
    water: { value: 182.83103942871094, max: 242.10690927663777 },
  });
  expect(world.seeds.count).toBe(145);
  expect(inspect(world, { type: "plant", id: 1 })).toMatchObject({
    x: 45.53125,
    y: 29.28125,
    flora: {
      species: { id: 1, name: "Roving crowash", plants: 148 },
      height: { value: 5.336716651916504, max: 5.336716755899115 },
      cycle: { day: 4, days: 4, floweringDays: 3, isPollinated: false },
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
    "88e1268f273bc6209f80c0b0e2e0b543f04c8a2b195007738589ac5166ea77fa",
  ]);
});
