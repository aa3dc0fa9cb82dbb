/** A store that is full, or whose file has been damaged. */
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { MAX_CHECKPOINTS } from "../../../server/store/thinning.ts";
import { bytesIn, changeSql, databaseOf, runSql } from "./raw-database.ts";
import { checkpoint, entry, MB, openForTest, record, serialsOf, tempFolder, write } from "./samples.ts";

const PAGE_BYTES = 4096;

test("a full store refuses a write whole, still opens and deletes, and then takes the write", async () => {
  const folder = tempFolder();
  const first = await openForTest(folder, MB);
  for (const id of ["one", "two"]) await first.writeWorld(write(id, { checkpoint: checkpoint(1, 400_000) }));
  const more = write("one", {
    record: record("one", { tick: 9 }),
    log: [entry(1)],
    checkpoint: checkpoint(2, 300_000),
  });
  const full = { name: "StoreError", trouble: "full", message: "the server's disk is full" };
  await expect(first.writeWorld(more)).rejects.toMatchObject(full);
  expect((await first.readWorld("one"))?.record.tick).toBe(0);
  expect([await first.readLog("one", 0), await serialsOf(first, "one")]).toEqual([[], [1]]);
  await first.close();

  const smaller = await openForTest(folder, 0.8 * MB);
  await expect(smaller.writeWorld(more)).rejects.toMatchObject(full);
  await smaller.deleteWorld("two");
  await smaller.writeWorld(more);
  expect(await serialsOf(smaller, "one")).toEqual([2, 1]);
});

test("the folder stays bounded over many checkpoints, and shrinks when a world is deleted", async () => {
  const folder = tempFolder();
  const store = await openForTest(folder, 16 * MB);
  const logbook = new Uint8Array(200_000);
  for (let serial = 1; serial <= 100; serial++) {
    await store.writeWorld(write("big", { checkpoint: checkpoint(serial, 250_000), logbook }));
  }
  expect(await serialsOf(store, "big")).toEqual([100, 99, 98, expect.any(Number), 1]);
  expect(bytesIn(folder)).toBeLessThan(8 * MB);
  await store.deleteWorld("big");
  await vi.waitFor(() => expect(statSync(databaseOf(folder)).size).toBeLessThan(150_000), 60_000);
});

test("any change to a checkpoint makes it unreadable, and the two newest that are set aside are kept", async () => {
  const folder = tempFolder();
  const store = await openForTest(folder);
  const changes = [
    "checkpoint_bodies SET save = zeroblob(200)",
    `checkpoint_bodies SET annex_json = '"{}"'`,
    "checkpoint_bodies SET annex_json = CAST(x'22ff22' AS TEXT)",
    "checkpoints SET tick = CAST(x'ff' AS TEXT)",
    "checkpoints SET log_serial = 1",
    "checkpoints SET rules_version = 2",
  ];
  for (let serial = 0; serial <= 6; serial++) await store.writeWorld(write("w", { checkpoint: checkpoint(serial) }));
  changeSql(folder, ...changes.map((change, serial) => `UPDATE ${change} WHERE serial = ${serial}`));
  for (const serial of changes.keys()) {
    expect(await store.readCheckpoint("w", serial)).toBeNull();
    await store.setCheckpointAside("w", serial);
  }
  expect(await store.readCheckpoint("w", 6)).toEqual(checkpoint(6));
  expect(runSql(folder, "SELECT serial FROM checkpoint_bodies ORDER BY serial").flat()).toEqual([4, 5, 6]);
});

test("checkpoints on corrupt pages are unreadable, and hold up neither thinning nor deleting", async () => {
  const folder = tempFolder();
  const first = await openForTest(folder);
  // SQLite can free a body without reading it unless its pages are scattered, so leave a hole for the second to start in.
  await first.writeWorld(write("hole", { checkpoint: checkpoint(9, 16_000) }));
  await first.writeWorld(write("w", { checkpoint: checkpoint(1, 40_000) }));
  await first.deleteWorld("hole");
  for (const serial of [2, 3]) await first.writeWorld(write("w", { checkpoint: checkpoint(serial, 40_000) }));
  await first.close();
  const file = readFileSync(databaseOf(folder));
  for (const { save } of [checkpoint(2, 40_000), checkpoint(3, 40_000)]) {
    for (let offset = PAGE_BYTES; offset < save.length; offset += 1000) {
      const at = file.indexOf(save.subarray(offset, offset + 16));
      const page = at - (at % PAGE_BYTES);
      if (at >= 0) file.fill(0xff, page, page + PAGE_BYTES);
    }
  }
  writeFileSync(databaseOf(folder), file);

  const store = await openForTest(folder);
  expect([await store.readCheckpoint("w", 2), await store.readCheckpoint("w", 3)]).toEqual([null, null]);
  await store.setCheckpointAside("w", 3);
  for (let serial = 4; serial <= 60; serial++) await store.writeWorld(write("w", { checkpoint: checkpoint(serial) }));
  expect(await serialsOf(store, "w")).not.toContain(2);
  expect(runSql(folder, "SELECT COUNT(*) FROM checkpoint_bodies")).toEqual([[MAX_CHECKPOINTS + 2]]);
  expect(await store.readCheckpoint("w", 1)).toEqual(checkpoint(1, 40_000));
  await store.deleteWorld("w");
  expect(await store.listWorlds()).toEqual([]);
});

test("a damaged world is reported when it is read, and a damaged row costs a list only that row", async () => {
  const folder = tempFolder();
  const store = await openForTest(folder);
  for (const id of ["sound", "damaged"]) await store.writeWorld(write(id, { log: [entry(1), entry(2)] }));
  const garble = "SET json = CAST(x'7bff' AS TEXT)";
  changeSql(folder, `UPDATE worlds ${garble} WHERE id = 'damaged'`, `UPDATE log ${garble} WHERE serial = 1`);
  expect(await store.readLog("sound", 0)).toEqual([entry(2)]);
  await expect(store.readWorld("damaged")).rejects.toMatchObject({ trouble: "damaged" });
  expect(await store.listWorlds()).toEqual([record("sound")]);
});
