/** PostgreSQL as a store: the contract that SQLite is held to, the leases, and the databases that are refused. */
import { describe, expect, onTestFinished, test } from "vitest";
import { Database } from "../../server/store/postgres/database.ts";
import { SESSION_PREFIX } from "../../server/store/postgres/leases.ts";
import { openPostgres, type SharedStore } from "../../server/store/postgres/open.ts";
import { STORE_FORMAT } from "../../server/store/schema.ts";
import { testStoreContract } from "../server/store/contract.ts";
import { checkpoint, entry, MB, record, write } from "../server/store/samples.ts";
import { until } from "../support/server-harness.ts";
import { withServices } from "./processes.ts";
import { query } from "./services.ts";

const services = withServices();
const LOST = { name: "StoreError", trouble: "leaseLost" };

function open(url: string, id: string, { version = "1", maxBytes = 64 * MB } = {}): Promise<SharedStore> {
  return openPostgres(url, { id, address: `http://${id}`, version }, { maxBytes, leaseMs: 600_000 });
}

async function openForTest(url: string, id: string): Promise<SharedStore> {
  const shared = await open(url, id);
  onTestFinished(() => shared.store.close());
  return shared;
}

/** The first has the world "w". */
async function twoProcesses(): Promise<{
  url: string;
  one: SharedStore;
  other: SharedStore;
  expireOne: () => Promise<unknown>;
}> {
  const url = await services.postgres.newDatabase();
  const [one, other] = await Promise.all([openForTest(url, "one"), openForTest(url, "other")]);
  await one.leases.take("w", "new");
  await one.store.writeWorld(write("w", { checkpoint: checkpoint(1) }));
  return { url, one, other, expireOne: () => query(url, "UPDATE processes SET expires_at = now() WHERE id = 'one'") };
}

describe("the contract", () => {
  testStoreContract(async (maxBytes) => {
    const { store, leases } = await open(await services.postgres.newDatabase(), "only", { maxBytes });
    return {
      ...store,
      writeWorld: (next) => leases.take(next.record.facts.id, "new").then(() => store.writeWorld(next)),
    };
  });
});

test("of many that start at once on an empty database and want one world, exactly one gets it", async () => {
  const url = await services.postgres.newDatabase();
  const all = await Promise.all(["a", "b", "c", "d", "e", "f"].map((id) => openForTest(url, id)));
  const taken = await Promise.all(all.map(({ leases }) => leases.take("w", "new")));
  expect(taken.filter(Boolean)).toHaveLength(1);
  const writes = await Promise.allSettled(all.map(({ store }) => store.writeWorld(write("w"))));
  expect(writes.map(({ status }) => status === "fulfilled")).toEqual(taken);
  expect(await all[0].leases.take("none", "stored")).toBe(false);
});

test("a process that has been evicted can change nothing, even once it has renewed", async () => {
  const { one, other, expireOne } = await twoProcesses();
  expect([await other.leases.evict("one"), await other.leases.take("w", "stored")]).toEqual([false, false]);
  await expireOne();
  expect([await other.leases.evict("one"), await other.leases.take("w", "stored")]).toEqual([true, true]);
  expect((await one.leases.renew()).worldIds).toEqual(new Set());
  await one.leases.release("w");

  await expect(one.store.writeWorld(write("w", { log: [entry(1)] }))).rejects.toMatchObject(LOST);
  await expect(one.store.writeWorld(write("w", { checkpoint: checkpoint(2) }))).rejects.toMatchObject(LOST);
  await expect(one.store.setCheckpointAside("w", 1)).rejects.toMatchObject(LOST);
  await expect(one.store.deleteWorld("w")).rejects.toMatchObject(LOST);
  expect([await other.store.readLog("w", 0), await other.store.listCheckpoints("w")]).toMatchObject([
    [],
    [{ serial: 1 }],
  ]);
  await other.store.writeWorld(write("w", { record: record("w", { tick: 5 }) }));
});

test("a term that has run out is as good as new if it is renewed before an eviction", async () => {
  const { one, other, expireOne } = await twoProcesses();
  await expireOne();
  expect((await one.leases.renew()).worldIds).toEqual(new Set(["w"]));
  expect(await other.leases.evict("one")).toBe(false);
});

test("a write that has passed the fence holds its lease in place, until an eviction ends it uncommitted", async () => {
  const { url, one, other, expireOne } = await twoProcesses();
  const frozen = new Database({ url, name: `${SESSION_PREFIX}one`, connections: 1, patienceMs: 600_000 });
  onTestFinished(() => frozen.close());
  let wake: (() => void) | undefined;
  const writing = frozen.transaction(async (sql) => {
    await one.leases.fence(sql, "w");
    await sql.run("DELETE FROM worlds");
    await new Promise<void>((resolve) => (wake = resolve));
  });
  await until(() => wake);
  await expect(query(url, "SELECT FROM leases FOR UPDATE NOWAIT")).rejects.toThrow(/could not obtain lock/);
  await expireOne();
  expect(await other.leases.evict("one")).toBe(true);
  wake!();
  await expect(writing).rejects.toMatchObject({ trouble: "unreachable" });
  expect(await other.store.readWorld("w")).not.toBeNull();
});

test("closing waits for a write, and then frees the world at once", async () => {
  const { one, other } = await twoProcesses();
  await Promise.all([one.store.writeWorld(write("w", { log: [entry(1)] })), one.store.close()]);
  await expect(one.store.listWorlds()).rejects.toMatchObject({ trouble: "failed" });
  expect([await other.leases.take("w", "stored"), await other.store.readLog("w", 0)]).toEqual([true, [entry(1)]]);
});

test("a changed checkpoint is unreadable, and a garbled row costs a list only that row", async () => {
  const { url, one } = await twoProcesses();
  await one.store.writeWorld(write("w", { log: [entry(1), entry(2)] }));
  await query(
    url,
    "UPDATE checkpoint_bodies SET save = 'x'; UPDATE log SET json = '{' WHERE serial = 1; UPDATE worlds SET json = ''",
  );
  expect([await one.store.readCheckpoint("w", 1), await one.store.readLog("w", 0)]).toEqual([null, [entry(2)]]);
  await expect(one.store.readWorld("w")).rejects.toMatchObject({ trouble: "damaged" });
});

test("a database that cannot be used is refused, by its address and without its password", async () => {
  const { postgres } = services;
  const expectRefusal = (url: string, words: RegExp, version = "1"): Promise<void> =>
    expect(open(url, "new", { version })).rejects.toMatchObject({
      name: "Refusal",
      message: expect.stringMatching(words),
    });
  const { url } = await twoProcesses();
  await expectRefusal(
    url,
    /^The database postgres:\/\/127\.0\.0\.1:\d+\/game\d+ is in use by a Wildmere with 1, and this one has 2/,
    "2",
  );
  await expectRefusal(url.replace("s3cret", "wrong"), /cannot be used: password authentication failed/);
  await expectRefusal(`${url}x`, /cannot be used: database "game\d+x" does not exist/);
  await query(url, `UPDATE wildmere SET format = ${STORE_FORMAT + 1}`);
  await expectRefusal(url, /newer Wildmere.*Upgrade/);
  await expectRefusal(await postgres.newDatabase("ENCODING LATIN1 TEMPLATE template0"), /encoding LATIN1/);

  const foreign = await postgres.newDatabase();
  await query(foreign, "CREATE TABLE recipes (name TEXT)");
  await expectRefusal(foreign, /another program's tables/);
  expect(await query(foreign, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'")).toHaveLength(1);
});
