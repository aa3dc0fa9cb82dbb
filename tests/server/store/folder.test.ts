/** Opening a data folder: what is refused, who holds it, and what happens when the store's thread dies. */
import { once } from "node:events";
import { mkdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Worker } from "node:worker_threads";
import { expect, test } from "vitest";
import { openStore } from "../../../server/store/open.ts";
import { STORE_FORMAT } from "../../../server/store/schema.ts";
import { changeSql, databaseOf, fingerprint, runSql } from "./raw-database.ts";
import { checkpoint, MB, openForTest, tempFolder, write } from "./samples.ts";

async function expectRefusal(folder: string, words: RegExp): Promise<void> {
  const error = await openStore(folder, { maxBytes: MB }).catch((cause: unknown) => cause);
  expect(error).toMatchObject({ name: "Refusal", message: expect.stringMatching(words) });
  expect(error).toMatchObject({ message: expect.stringContaining(folder) });
}

async function expectUntouched(folder: string, words: RegExp): Promise<void> {
  const before = fingerprint(folder);
  await expectRefusal(folder, words);
  expect(fingerprint(folder)).toEqual(before);
}

test("a folder is made private, held by one store at a time, and free as soon as that has closed", async () => {
  const folder = join(tempFolder(), "new", "what's this? 100% #1");
  const first = await openForTest(folder);
  expect(statSync(folder).mode & 0o777).toBe(0o700);
  await expectRefusal(folder, /in use by another Wildmere server\. Stop that server/);
  // The refused store has closed its own handle on the lock, which must not have freed it for other processes.
  const takeLock = `ATTACH '${join(folder, "wildmere.lock").replaceAll("'", "''")}' AS lock; PRAGMA busy_timeout = 0`;
  expect(() => changeSql(folder, takeLock, "BEGIN IMMEDIATE")).toThrow(/database is locked/);

  const lastWrite = first.writeWorld(write("kept"));
  await Promise.all([first.close(), lastWrite]);
  await expect(first.listWorlds()).rejects.toMatchObject({ name: "StoreError", trouble: "failed" });
  expect(await (await openForTest(folder)).listWorlds()).toEqual([write("kept").record]);
});

test("a newer format is refused, and left as it is", async () => {
  const folder = tempFolder();
  await (await openForTest(folder)).close();
  changeSql(folder, `PRAGMA user_version = ${STORE_FORMAT + 1}`);
  await expectUntouched(folder, /newer Wildmere.*Upgrade/);
});

test("another program's database, a file that is no database, and a file for a folder are refused untouched", async () => {
  const folder = tempFolder();
  changeSql(folder, "CREATE TABLE recipes (name)");
  await expectUntouched(folder, /belongs to another program\. Move/);
  writeFileSync(databaseOf(folder), "A shopping list, and by no means a database.");
  await expectUntouched(folder, /is not a database\. Restore/);
  await expectRefusal(databaseOf(folder), /is a file, not a folder/);
});

test("another process can copy the database while the store is open", async () => {
  const [folder, copy] = [tempFolder(), tempFolder()];
  await (await openForTest(folder)).writeWorld(write("one", { checkpoint: checkpoint(1) }));
  changeSql(folder, `VACUUM INTO '${databaseOf(copy)}'`);
  expect(await (await openForTest(copy)).readCheckpoint("one", 1)).toEqual(checkpoint(1));
  expect(runSql(copy, "PRAGMA auto_vacuum")).toEqual([[2]]);
});

test("a write to a folder that has been deleted is not called saved", async () => {
  const folder = tempFolder();
  const store = await openForTest(folder);
  rmSync(folder, { recursive: true, maxRetries: 3 });
  mkdirSync(folder);
  await expect(store.writeWorld(write("lost"))).rejects.toMatchObject({ trouble: "failed" });
});

test("when the store's thread dies, waiting calls are rejected and the next call starts another", async () => {
  const started = once(process, "worker") as Promise<[Worker]>;
  const store = await openForTest(tempFolder());
  await store.writeSetting("kept", "yes");
  const [worker] = await started;
  void worker.terminate();
  await expect(store.readSetting("kept")).rejects.toMatchObject({ name: "StoreError", trouble: "failed" });
  expect(await store.readSetting("kept")).toBe("yes");
});
