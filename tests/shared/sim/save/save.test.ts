import { constants, deflateRawSync } from "node:zlib";
import { strToU8 } from "fflate";
import { describe, expect, test } from "vitest";
import { SERVED_WORLD_LIMITS } from "../../../../shared/content/limits.ts";
import { State } from "../../../../shared/content/states.ts";
import { parsePresetFile } from "../../../../shared/protocol/preset-file.ts";
import { Refusal } from "../../../../shared/protocol/refusal.ts";
import { Route } from "../../../../shared/sim/animals/table.ts";
import { Random } from "../../../../shared/sim/core/random.ts";
import {
  countLife,
  hashWorld,
  loadWorld,
  saveWorld,
  wrapPacked,
  writePayload,
  type World,
} from "../../../../shared/sim/index.ts";
import { savedColumns } from "../../../../shared/sim/save/saved-columns.ts";
import * as saves from "../../../support/saves.ts";
import { Actor, evolvingWorld, livelyWorld, run } from "../../../support/worlds.ts";

const world = livelyWorld(1, { "world.side": 40 });
run(world, 300);
const file = saveWorld(world);

function withNumberAt(offset: number, value: number) {
  const copy = Buffer.from(file);
  copy.writeUInt32LE(value, offset);
  return copy;
}

const withHeader = (change: (header: any) => unknown) => saves.withHeader(world, change);
const withPacked = (packed: Uint8Array, declared: number) => wrapPacked(packed, declared, file.subarray(20, 52));
const payload = writePayload(world);
const columnNamed = (header: any, name: string) => header.columns.find((column: any) => column.name === name);

test("a save loads to the same world and saves to the same bytes, wherever it sits in a buffer", () => {
  const loaded = loadWorld(Buffer.concat([Buffer.alloc(3), file]).subarray(3));
  expect(loaded.history).toEqual(world.history);
  expect(Buffer.from(saveWorld(loaded)).equals(file)).toBe(true);
});

test("a payload loads however it was deflated", () => {
  const wide = livelyWorld(1, { "world.side": 96 });
  for (const options of [{ level: 0 }, { level: 9 }, { memLevel: 1 }, { strategy: constants.Z_FIXED }])
    expect(hashWorld(loadWorld(saves.reseal(writePayload(wide), options)))).toBe(hashWorld(wide));
});

test("the hash notices a change in any column", () => {
  // Only where plants evolve and an animal has a home has every table a row.
  const full = evolvingWorld(1, { "world.side": 32, "start.rabbit": 2, "start.wolf": 0, "start.plants": 5 });
  new Actor(full, "rabbit", 16, 16).settleAt(16.5, 16.5);
  const before = hashWorld(full);
  const unnoticed = savedColumns(full).filter(({ values }) => {
    const kept = values[values.length - 1]++;
    const changed = hashWorld(full);
    values[values.length - 1] = kept;
    return changed === before;
  });
  expect(unnoticed.map(({ name }) => name)).toEqual([]);
  expect(hashWorld(full)).toBe(before);
});

test("species are stored by key, not by number", () => {
  const { rabbit, wolf } = countLife(world);
  const swapped = loadWorld(
    withHeader((header) => columnNamed(header, "animals.kind").keys.splice(0, 2, "wolf", "rabbit")),
  );
  expect(countLife(swapped)).toMatchObject({ rabbit: wolf, wolf: rabbit });
});

describe("a bad file is refused by its cause", () => {
  test.each([
    ["empty", new Uint8Array(0), /empty/],
    ["foreign", strToU8('{"preset": "meadow"}'), /not a Wildmere save/],
    ["cut in its envelope", file.subarray(0, 20), /truncated/],
    ["cut in its payload", file.subarray(0, file.length - 1), /truncated/],
    ["padded", Buffer.concat([file, Buffer.alloc(1)]), /extra bytes/],
    ["newer", withNumberAt(8, 99), /newer Wildmere \(format 99/],
    ["oversized", withNumberAt(12, 2 ** 31), /too large/],
    ["larger than it says", withNumberAt(12, 100), /more than it declares/],
    ["with a wrong checksum", withNumberAt(24, 0), /checksum/],
    ["with a missing column", withHeader((header) => header.columns.pop()), /"plots.\w+" is missing/],
    ["with too many rows", withHeader((header) => (header.plants.count = header.plants.slots += 1)), /does not fit/],
    [
      "with an unknown state",
      withHeader((header) => (columnNamed(header, "animals.state").keys = ["fly"])),
      /unknown key/,
    ],
    ["with a broken header", withHeader((header) => (header.tick = "soon")), /tick must be a whole number/],
    ["with a header that is not JSON", saves.reseal(Uint8Array.of(1, 0, 0, 0, 63)), /header cannot be read/],
    ["with a header longer than itself", saves.reseal(Uint8Array.of(255, 255, 255, 255)), /header is too long/],
    ["with bytes after its columns", saves.reseal(Buffer.concat([payload, Buffer.alloc(1)])), /extra bytes after/],
    ["smaller than it says", withNumberAt(12, 2 ** 30), /less than it declares/],
    [
      "with a side that its land lacks",
      withHeader((header) => (header.rules["world.side"] = header.size.width = 4096)),
      /does not fit/,
    ],
    [
      "with a side that its size lacks",
      withHeader((header) => (header.rules["world.side"] = 64)),
      /as world.side says/,
    ],
    ["padded inside", withPacked(Buffer.concat([file.subarray(52), Buffer.alloc(1e6)]), payload.length), /padded/],
  ])("%s", (_, bytes, reason) => {
    expect(() => loadWorld(bytes)).toThrow(reason);
  });

  test("over a server's limits, which are checked before anything is unpacked", () => {
    const load = (bytes: Uint8Array) => () => loadWorld(bytes, SERVED_WORLD_LIMITS);
    expect(load(withNumberAt(12, 256 * 2 ** 20 + 1))).toThrow("too large: it unpacks to 268435457 bytes");
    expect(load(withHeader((header) => (header.rules["world.side"] = 1025)))).toThrow("1025 tiles a side");
    expect(loadWorld(file, { ...SERVED_WORLD_LIMITS, maxSaveBytes: 2 * payload.length }).tick).toBe(300);
  });

  test("that unpacks to far more than it says, without reading on to its end", () => {
    const megabyte = deflateRawSync(Buffer.alloc(2 ** 20), { finishFlush: constants.Z_FULL_FLUSH });
    // Had it read on, the cause would be the last byte, which no deflated stream can hold.
    const bomb = Buffer.concat([...Array.from({ length: 4096 }, () => megabyte), Buffer.of(0xff)]);
    expect(() => loadWorld(withPacked(bomb, 1000))).toThrow(/more than it declares/);
  });

  test("with any one byte changed", () => {
    const random = new Random(1, "damage");
    for (let trial = 0; trial < 200; trial++) {
      const copy = file.slice();
      copy[trial < 52 ? trial : random.below(file.length - 1)] ^= 1 + random.below(255);
      expect(() => loadWorld(copy)).toThrow(Refusal);
    }
  });
});

describe("a whole file with a world that cannot be is refused, by the same field in both forms", () => {
  const original = livelyWorld(1, { "world.side": 32, "start.rabbit": 6, "start.wolf": 0, "start.plants": 4 });
  run(original, 130);
  const sound = saveWorld(original);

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
    ["land.water[1][2] must be from 0 to 164, not -1", (world) => (world.land.water[34] = -1)],
    ["land.elevation[0][0] must be from -64 to 100", (world) => (world.land.elevation[0] = 1e30)],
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
    const spoilt = loadWorld(sound);
    spoil(spoilt);
    expect(() => loadWorld(saves.reseal(writePayload(spoilt)))).toThrow(`The save is damaged: ${reason}`);
    expect(() => loadWorld(Buffer.from(saves.exportText(spoilt)))).toThrow(`The export is not valid: ${reason}`);
  });

  test.each<[string, (world: World) => unknown]>([
    ["animals[1].food must be from 0 to 6407, not NaN", setAnimal({ food: NaN })],
    ['the column "animals.state" holds an unknown key', setAnimal({ state: 200 })],
    ["animals[1].ref is for a slot that does not exist", setAnimal({ ref: 2 ** 22 + 999 })],
  ])("of a save alone, %s", (reason, spoil) => {
    const spoilt = loadWorld(sound);
    spoil(spoilt);
    expect(() => loadWorld(saves.reseal(writePayload(spoilt)))).toThrow(reason);
  });

  test("a preset file cannot give a world a name that its save would be refused for", () => {
    expect(() => parsePresetFile('{"name": "a\\tb", "rules": {}}')).toThrow(/"name" must be one line/);
  });
});
