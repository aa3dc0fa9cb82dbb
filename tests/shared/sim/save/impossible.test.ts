/** Files that are whole, with a true checksum, but hold a world that cannot be. Both forms name the same field. */
import { expect, test } from "vitest";
import { State } from "../../../../shared/content/states.ts";
import { parsePresetFile } from "../../../../shared/protocol/preset-file.ts";
import { Route } from "../../../../shared/sim/animals/table.ts";
import { loadWorld, saveWorld, writePayload, type World } from "../../../../shared/sim/index.ts";
import { exportText, reseal } from "../../../support/saves.ts";
import { livelyWorld, run } from "../../../support/worlds.ts";

const original = livelyWorld(1, { "world.side": 32, "start.rabbit": 6, "start.wolf": 0, "start.plants": 4 });
run(original, 130);
const file = saveWorld(original);

const setAnimal = (values: Record<string, number>) => (world: World) => {
  for (const [name, value] of Object.entries(values)) (world.animals as any)[name][1] = value;
};

test.each<[string, (world: World) => unknown]>([
  ["tick must be a whole number from 0", (world) => (world.tick = -1)],
  ["tick must be a whole number from 0", (world) => (world.tick = 2 ** 53 - 1)],
  [
    'preset must be one line, without control characters, not "a\\u001b\\u007f\\u009b\\u202e"',
    (world) => Object.assign(world, { presetName: "a\u001b\u007f\u009b\u202e" }),
  ],
  ["random.genes must not be all zeros", (world) => world.random.genes.state.fill(0)],
  ["ledger.rabbit.born must be", (world) => (world.ledger[0].born = -3)],
  ["history must be a list of 1 to 2048", (world) => (world.history = [])],
  ["history[1].day must be later", (world) => world.history.reverse()],
  ["history[1].day must be no later than day 0", (world) => (world.tick = 119)],
  ["history[0].species.rabbit.speed must be", (world) => (world.history[0].species.rabbit.speed = 1e300)],
  ["land.water[1][2] must be from 0 to 3, not -1", (world) => (world.land.water[34] = -1)],
  ["land.elevation[0][0] must be from -4 to 100", (world) => (world.land.elevation[0] = 1e30)],
  ["plants[0].food must be from 0 to 100", (world) => (world.plants.food[0] = 101)],
  [
    "plants[0].x and y must be on open ground",
    ({ land, plants, topology }) => (land.water[topology.tileAt(plants.x[0], plants.y[0])] = 1),
  ],
  ["animals[1].x and y must be on open ground", setAnimal({ x: 32 })],
  ["animals[1].id must be above 0 and below nextId", setAnimal({ id: 1e6 })],
  ["animals[1].id is also that of animals[0]", setAnimal({ id: original.animals.id[0] })],
  ["animals[1].ref is for the same slot as animals[0].ref", setAnimal({ ref: original.animals.ref[0] })],
  ["animals[1].ref must be from", setAnimal({ ref: 1 })],
  ["animals[1].prey must be from", setAnimal({ prey: -5 })],
  ["animals[1].size must be from 0.1 to 4, not -1", setAnimal({ size: -1 })],
  ["animals[1].speed must be from 0.1 to 4", setAnimal({ speed: 1e9 })],
  ["animals[1].own.size.value must be from 0.3 to 4", setAnimal({ "own.size.value": 0 })],
  ["animals[1].visionShare must be from 0 to 1", setAnimal({ visionShare: 1e6 })],
  ["animals[1].goalX must be from 0 to 32", setAnimal({ goalX: 1e300 })],
  ["animals[1].shore must be from -1 to 1023", setAnimal({ shore: 1024 })],
  ["animals[0].corners[1] must be from 0 to 1023", setAnimal({ corners: -1 })],
  ["animals[1].cornersLeft must be from 0 to 4", setAnimal({ cornersLeft: 5 })],
  ["animals[1].cornersLeft must be above 0", setAnimal({ route: Route.cornered, cornersLeft: 0 })],
  ["animals[1].plantsKnown must be", setAnimal({ plantsKnown: 8 })],
  ["animals[1].childDaysLeft must be at most 4 for a rabbit", setAnimal({ childDaysLeft: 200 })],
  ["animals[1].health must be 0 for the dead", setAnimal({ state: State.dead, health: 5 })],
])("%s", (reason, spoil) => {
  const world = loadWorld(file);
  spoil(world);
  expect(() => loadWorld(reseal(writePayload(world)))).toThrow(`The save is damaged: ${reason}`);
  expect(() => loadWorld(Buffer.from(exportText(world)))).toThrow(`The export is not valid: ${reason}`);
});

test.each<[string, (world: World) => unknown]>([
  ["animals[1].food must be from 0 to 6407, not NaN", setAnimal({ food: NaN })],
  ['the column "animals.state" holds an unknown key', setAnimal({ state: 200 })],
  ["animals[1].ref is for a slot that does not exist", setAnimal({ ref: 2 ** 22 + 999 })],
])("of a save alone, %s", (reason, spoil) => {
  const world = loadWorld(file);
  spoil(world);
  expect(() => loadWorld(reseal(writePayload(world)))).toThrow(reason);
});

test("a preset file cannot give a world a name that its save would be refused for", () => {
  expect(() => parsePresetFile('{"name": "a\\tb", "rules": {}}')).toThrow(/"name" must be one line/);
});
