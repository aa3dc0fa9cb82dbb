import { expect, test } from "vitest";
import { BurnMap } from "../../../client/world/fire/burn-map.ts";
import { FLAME_MARKS, MARKS_PER_CHUNK, SCORCH_MARKS, type Burns } from "../../../shared/protocol/fire/burns.ts";

const NONE: Burns = new Map();

/** On the tile at (33, 1). */
function marked(mark: number): Burns {
  return new Map([[1, new Uint8Array(MARKS_PER_CHUNK).with(33, mark)]]);
}

function watch() {
  const map = new BurnMap({ width: 40, height: 40 });
  let nowMs = 0;
  const show = (burns: Burns, spanMs: number) => {
    for (const endMs = nowMs + spanMs; nowMs < endMs; nowMs += 50)
      map.update(burns, { nowMs, calm: false, unhurried: true });
  };
  return { map, show };
}

test("flames grow and die down by degrees, and healed ground costs nothing more", () => {
  const { map, show } = watch();
  show(NONE, 1000);
  expect([map.isShown, map.pixels.length, map.groundRevision]).toEqual([false, 0, 0]);

  const burning = marked(SCORCH_MARKS + FLAME_MARKS);
  show(burning, 100);
  expect(map.flames[0].size).toBeLessThan(0.25);
  show(burning, 1000);
  expect(map.flames).toEqual([{ column: 33, row: 1, size: 1 }]);
  show(marked(SCORCH_MARKS), 100);
  expect(map.flames[0].size).toBeGreaterThan(0.75);
  show(marked(SCORCH_MARKS), 1000);
  expect([map.flames, map.scorchAt(33.5, 1.5), map.scorchAt(32.5, 1.5)]).toEqual([[], 1, 0]);

  show(NONE, 30_000);
  const { groundRevision } = map;
  show(NONE, 5000);
  expect([map.isShown, map.pixels.some(Boolean), map.groundRevision]).toEqual([false, false, groundRevision]);
});

test("a rewind to before a fire leaves no scorch to heal", () => {
  const { map, show } = watch();
  show(marked(SCORCH_MARKS + FLAME_MARKS), 2000);
  map.jump();
  show(NONE, 50);
  expect([map.flames, map.scorchAt(33.5, 1.5)]).toEqual([[], 0]);
});

test("somebody who joins sees old scorch at once", () => {
  const { map, show } = watch();
  show(marked(SCORCH_MARKS / 2), 50);
  expect(map.scorchAt(33, 1)).toBeCloseTo(0.5, 2);
});
