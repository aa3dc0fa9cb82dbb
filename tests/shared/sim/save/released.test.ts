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
    ediblePlants: 17,
    plantSpecies: 1,
    species: {
      rabbit: { count: 47, speed: 1.232192, size: 1.277333, vision: 0.499486, hearing: 0.500514 },
      wolf: { count: 2, speed: 1.057013, size: 1.396283, vision: 0.5, hearing: 0.5 },
    },
  });
  expect(world.land.elevation.reduce((sum, height) => sum + height)).toBeCloseTo(13537.297);
  expect(world.land.water.reduce((sum, depth) => sum + depth)).toBeCloseTo(186.321);
  expect(inspect(world, { type: "animal", id: 4 })).toMatchObject({
    species: "rabbit",
    sex: "male",
    state: "pursueMate",
    ageDays: 17,
    x: 14.733241123911965,
    y: 33.962548125598914,
    food: { value: 97.51303100585938, max: 174.53630502644847 },
    water: { value: 119.11634826660156, max: 174.53630502644847 },
  });
  run(world, 120);
  expect(takeCensus(world).species.rabbit.count).toBeGreaterThan(0);
});

test("a scripted game ends as it did: if this changes, so must RULES_VERSION or SAVE_FORMAT_VERSION", () => {
  expect([RULES_VERSION, SAVE_FORMAT_VERSION, playAndHash()]).toEqual([
    1,
    1,
    "ddf79334268e2531abec6dd19f3ff70a90977761b097393452cae0f3d19e5bff",
  ]);
});
