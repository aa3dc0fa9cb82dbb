import { constants, deflateRawSync } from "node:zlib";
import { strToU8 } from "fflate";
import { describe, expect, test } from "vitest";
import { SERVED_WORLD_LIMITS } from "../../../../shared/content/limits.ts";
import { Refusal } from "../../../../shared/protocol/refusal.ts";
import { Random } from "../../../../shared/sim/core/random.ts";
import { countLife, hashWorld, loadWorld, saveWorld, wrapPacked, writePayload } from "../../../../shared/sim/index.ts";
import { savedColumns } from "../../../../shared/sim/save/saved-columns.ts";
import * as saves from "../../../support/saves.ts";
import { livelyWorld, run } from "../../../support/worlds.ts";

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
  const copy = loadWorld(file);
  const unnoticed = savedColumns(copy).filter(({ values }) => {
    const kept = values[values.length - 1]++;
    const changed = hashWorld(copy);
    values[values.length - 1] = kept;
    return changed === hashWorld(copy);
  });
  expect(unnoticed.map(({ name }) => name)).toEqual([]);
});

test("species are stored by key, not by number", () => {
  const { rabbit, wolf } = countLife(world);
  const swapped = loadWorld(withHeader((header) => columnNamed(header, "animals.kind").keys.reverse()));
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
    ["with a missing column", withHeader((header) => header.columns.pop()), /"plants.hoursAsSeed" is missing/],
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
    ["with a side that its land lacks", withHeader((header) => (header.rules["world.side"] = 4096)), /does not fit/],
    ["padded inside", withPacked(Buffer.concat([file.subarray(52), Buffer.alloc(1e6)]), payload.length), /padded/],
  ])("%s", (_, bytes, reason) => {
    expect(() => loadWorld(bytes)).toThrow(reason);
  });

  test("over a server's limits, which are checked before anything is unpacked", () => {
    const load = (bytes: Uint8Array) => () => loadWorld(bytes, SERVED_WORLD_LIMITS);
    expect(load(withNumberAt(12, 128 * 2 ** 20 + 1))).toThrow("too large: it unpacks to 134217729 bytes");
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
