import { strFromU8, strToU8 } from "fflate";
import { describe, expect, test } from "vitest";
import { Refusal } from "../../../../shared/protocol/refusal.ts";
import { Random } from "../../../../shared/sim/core/random.ts";
import { countLife, hashWorld, loadWorld, saveWorld } from "../../../../shared/sim/index.ts";
import { seal, unseal } from "../../../../shared/sim/save/envelope.ts";
import { savedColumns } from "../../../../shared/sim/save/saved-columns.ts";
import { livelyWorld, run } from "../../../support/worlds.ts";

const world = livelyWorld(1, { "world.side": 40 });
run(world, 300);
const file = saveWorld(world);

function withNumberAt(offset: number, value: number) {
  const copy = Buffer.from(file);
  copy.writeUInt32LE(value, offset);
  return copy;
}

/** A save with a changed header and a correct checksum. */
function withHeader(change: (header: any) => unknown) {
  const payload = Buffer.from(unseal(file));
  const columnsAt = 4 + payload.readUInt32LE(0);
  const header = JSON.parse(strFromU8(payload.subarray(4, columnsAt)));
  change(header);
  const text = strToU8(JSON.stringify(header));
  return seal(Buffer.concat([Buffer.from(Uint32Array.of(text.length).buffer), text, payload.subarray(columnsAt)]));
}
const columnNamed = (header: any, name: string) => header.columns.find((column: any) => column.name === name);

test("a save loads to the same world and saves to the same bytes, wherever it sits in a buffer", () => {
  const loaded = loadWorld(Buffer.concat([Buffer.alloc(3), file]).subarray(3));
  expect(loaded.history).toEqual(world.history);
  expect(Buffer.from(saveWorld(loaded)).equals(file)).toBe(true);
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
    ["larger than it says", withNumberAt(12, 100), /damaged/],
    ["with a wrong checksum", withNumberAt(24, 0), /checksum/],
    ["with a missing column", withHeader((header) => header.columns.pop()), /"plants.hoursAsSeed" is missing/],
    ["with too many rows", withHeader((header) => (header.plants.count = header.plants.slots += 1)), /does not fit/],
    [
      "with an unknown state",
      withHeader((header) => (columnNamed(header, "animals.state").keys = ["fly"])),
      /unknown key/,
    ],
    ["with a broken header", withHeader((header) => (header.tick = "soon")), /header cannot be read/],
  ])("%s", (_, bytes, reason) => {
    expect(() => loadWorld(bytes)).toThrow(reason);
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
