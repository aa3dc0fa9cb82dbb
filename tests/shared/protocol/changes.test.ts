/** What is packed as bits comes back exactly: numbers, the changes to records, and the history. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { ANIMAL_LAYOUT } from "../../../shared/protocol/layouts/animals.ts";
import { BitReader, BitWriter } from "../../../shared/protocol/layouts/bits.ts";
import { readCensuses, writeCensuses } from "../../../shared/protocol/layouts/censuses.ts";
import { readLife, writeLife } from "../../../shared/protocol/layouts/life.ts";
import { PLANT_LAYOUT } from "../../../shared/protocol/layouts/plants.ts";
import { writeId } from "../../../shared/protocol/layouts/position.ts";
import { sortRecords } from "../../../shared/protocol/layouts/record-changes.ts";
import { readSteps, writeSteps } from "../../../shared/protocol/layouts/series.ts";
import { livelyWorld, run } from "../../support/worlds.ts";

test("any series of whole numbers reads back, and one that is cut short says so", () => {
  const huge = fc.bigInt({ min: -(2n ** 48n), max: 2n ** 48n }).map(Number);
  const stretch = fc.tuple(fc.oneof(fc.integer({ min: -3, max: 3 }), fc.integer(), huge), fc.nat(6));
  fc.assert(
    fc.property(fc.array(stretch), fc.constantFrom(1, 16), (stretches, unit) => {
      const values = stretches.flatMap(([value, repeats]) => Array<number>(repeats).fill(value - (value % unit)));
      const writer = new BitWriter();
      writeSteps(writer, values);
      expect([...readSteps(new BitReader(writer.finish()), values.length)]).toEqual(values);
    }),
  );
  expect(() => new BitReader(new Uint8Array(1)).number()).toThrow("end too soon");
});

test.each([
  ["animals", ANIMAL_LAYOUT],
  ["plants", PLANT_LAYOUT],
] as const)("%s follow any change, to the last bit", (part, layout) => {
  const id = fc.oneof(fc.nat(20), fc.integer({ min: 2 ** 32 - 3, max: 2 ** 32 - 1 }));
  const bytes = fc.uint8Array({ minLength: layout.bytes, maxLength: layout.bytes });
  const record = fc.tuple(id, fc.oneof(bytes, fc.constant(new Uint8Array(layout.bytes))));
  const list = fc.uniqueArray(record, { selector: ([each]) => each, maxLength: 20, size: "max" }).map((records) => {
    const all = new Uint8Array(records.flatMap(([, each]) => [...each]));
    records.forEach(([each], row) => writeId(all, row * layout.bytes, each));
    return sortRecords(layout, all);
  });
  fc.assert(
    fc.property(list, list, (before, now) => {
      const life = { animals: new Map(), plants: new Map() };
      life[part].set(0, before).set(1023, before);
      readLife(Buffer.concat([writeLife(0, part, before, now), writeLife(1023, part, null, now)]), life);
      expect([...life[part].values()]).toEqual([now, now]);
    }),
  );
});

test("a history reads back as it is, with the species that nobody is left of", () => {
  const world = livelyWorld(1);
  run(world, 250);
  expect(world.history.map(({ species }) => species.hawk.speed)).toEqual([null, null, null]);
  expect(readCensuses(writeCensuses(world.history))).toEqual(world.history);
});
