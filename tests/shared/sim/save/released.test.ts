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
    plants: 25,
    ediblePlants: 21,
    plantSpecies: 1,
    grass: null,
    species: {
      rabbit: { count: 64, speed: 1.242, size: 1.226106, vision: 0.518779, hearing: 0.481221 },
      wolf: { count: 2, speed: 1.057013, size: 1.396283, vision: 0.5, hearing: 0.5 },
      fox: { count: 2, speed: 1.158907, size: 1.085388, vision: 0.6875, hearing: 0.3125 },
      hawk: { count: 2, speed: 1.129842, size: 1.331675, vision: 0.5, hearing: 0.5 },
    },
  });
  expect(world.land.elevation.reduce((sum, height) => sum + height)).toBeCloseTo(13141.47);
  expect(world.land.water.reduce((sum, depth) => sum + depth)).toBeCloseTo(527.925);
  expect(world.land.soil.reduce((sum, held) => sum + held)).toBeCloseTo(249.933);
  expect(inspect(world, { type: "animal", id: 46 })).toMatchObject({
    species: "hawk",
    sex: "male",
    state: "wander",
    ageDays: 39,
    x: 27.25113122804256,
    y: 41.63357460278143,
    altitude: 2.6235900628300355,
    food: { value: 177.79367065429688, max: 230.29874169762527 },
    water: { value: 173.4866485595703, max: 230.29874169762527 },
  });
  run(world, 120);
  expect(takeCensus(world).species.rabbit.count).toBeGreaterThan(0);
});

test("a scripted game ends as it did: if this changes, so must RULES_VERSION or SAVE_FORMAT_VERSION", () => {
  expect([RULES_VERSION, SAVE_FORMAT_VERSION, playAndHash()]).toEqual([
    1,
    1,
    "e07f8c9c53672d5c8db571d34e9e82d4f91a8467a0183cb8c140bab218ce3602",
  ]);
});
