/** What any store must do, asked only through the interface. Both databases are held to it. */
import { beforeAll, expect, test } from "vitest";
import { branchOff } from "../../../server/store/branches.ts";
import type { LogEntry } from "../../../server/store/records.ts";
import type { Store } from "../../../server/store/store.ts";
import { MAX_CHECKPOINTS, MAX_OLD_LOG_ENTRIES } from "../../../server/store/thinning.ts";
import type { ChronicleEntry } from "../../../shared/protocol/chronicle.ts";
import { AWKWARD_TEXT, checkpoint, entry, MB, member, record, serialsOf, write } from "./samples.ts";

const note = (id: number, text: string): ChronicleEntry => ({ id, tick: id, kind: "act", text, weight: 1 });

export function testStoreContract(open: (maxBytes: number) => Promise<Store>): void {
  let store: Store;

  beforeAll(async () => {
    store = await open(64 * MB);
    return () => store.close();
  });

  test("what was never written is null or empty", async () => {
    expect(await store.readSetting(AWKWARD_TEXT)).toBeNull();
    expect(await store.readWorld(AWKWARD_TEXT)).toBeNull();
    expect(await store.readThumbnail("none")).toBeNull();
    expect(await store.readLogbook("none")).toBeNull();
    expect(await store.readCheckpoint("none", 1)).toBeNull();
    expect(await store.listCheckpoints("none")).toEqual([]);
    expect(await store.readLog("none", 0)).toEqual([]);
  });

  test("everything comes back as it was written, whatever the text, and a repeated write changes nothing", async () => {
    const whole = write("text", {
      record: record("text", { settings: { ...record("text").settings, name: AWKWARD_TEXT } }),
      log: [entry(1, AWKWARD_TEXT), entry(2)],
      members: [member("a", { name: AWKWARD_TEXT })],
      chronicle: { written: [note(1, AWKWARD_TEXT)], droppedIds: [] },
      checkpoint: checkpoint(1, 20_000, { annex: AWKWARD_TEXT, tick: 2 ** 40 }),
      logbook: new Uint8Array([7, 0, 7]),
      thumbnail: new Uint8Array([9, 0, 255, 0]).subarray(1),
    });
    for (let time = 0; time < 2; time++) {
      await store.writeSetting("greeting", AWKWARD_TEXT);
      await store.writeWorld(whole);
      expect(await store.readSetting("greeting")).toBe(AWKWARD_TEXT);
      const { members, chronicle } = whole;
      expect(await store.readWorld("text")).toEqual({ record: whole.record, members, chronicle: chronicle.written });
      expect(await store.readLog("text", 0)).toEqual(whole.log);
      expect(await store.readLog("text", 1)).toEqual([entry(2)]);
      expect(await store.listCheckpoints("text")).toEqual([
        { serial: 1, tick: 2 ** 40, logSerial: 0, rulesVersion: 1 },
      ]);
      expect(await store.readCheckpoint("text", 1)).toEqual(whole.checkpoint);
      expect(await store.readLogbook("text")).toEqual(whole.logbook);
      expect(await store.readThumbnail("text")).toEqual(new Uint8Array([0, 255, 0]));
    }
  });

  test("a later write replaces and drops what it names, and leaves the rest", async () => {
    const chronicle = { written: [note(10, "ten"), note(2, "two"), note(3, "three")], droppedIds: [] };
    const thumbnail = new Uint8Array([1]);
    await store.writeWorld(write("later", { members: ["a", "b", "c"].map((id) => member(id)), chronicle, thumbnail }));
    await store.writeWorld(
      write("later", {
        record: record("later", { tick: 7 }),
        members: [member("a", { standing: "kicked" })],
        droppedMemberIds: ["b"],
        chronicle: { written: [note(2, "grown")], droppedIds: [3] },
      }),
    );
    expect(await store.readWorld("later")).toEqual({
      record: record("later", { tick: 7 }),
      members: [member("a", { standing: "kicked" }), member("c")],
      chronicle: [note(2, "grown"), note(10, "ten")],
    });
    expect(await store.readThumbnail("later")).toEqual(thumbnail);
  });

  test("lists give the most recently used first, and a deleted world leaves nothing behind", async () => {
    const ann = member("ann");
    const settings = { ...record("").settings, visibility: "public" as const };
    const [old, mid, recent] = [{ settings }, {}, { settings }].map((changes, age) =>
      record(`listed-${age}`, { ...changes, addressHash: "home", usedAtMs: 1_900_000_000_000 + age }),
    );
    const contents = {
      members: [ann],
      log: [entry(1)],
      checkpoint: checkpoint(1, 99_000),
      thumbnail: new Uint8Array(9),
    };
    for (const one of [mid, recent, old]) await store.writeWorld(write("", { record: one, ...contents }));
    expect((await store.listWorlds()).slice(0, 3)).toEqual([recent, mid, old]);
    expect(await store.listPublicWorlds()).toEqual([recent, old]);
    expect(await store.countWorldsFrom("home")).toBe(3);

    const before = await store.usage();
    await store.deleteWorld("listed-1");
    expect(await store.listWorldsOfMember(ann.keyHash)).toEqual(
      [recent, old].map((one) => ({ record: one, member: ann })),
    );
    expect((await store.usage()).worlds).toBe(before.worlds - 1);
    expect((await store.usage()).bytes).toBeLessThan(before.bytes - 90_000);
    await store.writeWorld(write("listed-1"));
    expect(await store.readWorld("listed-1")).toMatchObject({ members: [], chronicle: [] });
    expect([await store.readLog("listed-1", 0), await serialsOf(store, "listed-1")]).toEqual([[], []]);
    expect(await store.readThumbnail("listed-1")).toBeNull();
  });

  test("of many writes at once, one that fails changes nothing and harms no other", async () => {
    const broken = [entry(1), { ...entry(2), serial: null } as unknown as LogEntry];
    const ids = Array.from({ length: 100 }, (_, index) => `crowd-${index}`);
    const fates = await Promise.allSettled(
      ids.map((id, index) => store.writeWorld(write(id, { log: index === 40 ? broken : [entry(1)] }))),
    );
    expect(fates.filter(({ status }) => status === "rejected")).toEqual([fates[40]]);
    expect(fates[40]).toMatchObject({ reason: { name: "StoreError", trouble: "failed" } });
    const logs = await Promise.all(ids.map((id) => store.readLog(id, 0)));
    expect(logs).toEqual(ids.map((_, index) => (index === 40 ? [] : [entry(1)])));
    expect(await store.readWorld("crowd-40")).toBeNull();
  });

  test("checkpoints and the log are thinned, but never what a replay needs", async () => {
    const log = Array.from({ length: MAX_OLD_LOG_ENTRIES + 30 }, (_, index) => entry(index + 1));
    await store.writeWorld(write("thinned", { log }));
    for (let serial = 1; serial <= 30; serial++) {
      const logSerial = MAX_OLD_LOG_ENTRIES + serial;
      await store.writeWorld(write("thinned", { checkpoint: checkpoint(serial, 200, { logSerial }) }));
    }
    const serials = await serialsOf(store, "thinned");
    expect(serials).toHaveLength(MAX_CHECKPOINTS);
    expect([...serials.slice(0, 3), serials.at(-1)]).toEqual([30, 29, 28, 1]);
    for (const serial of serials) expect(await store.readCheckpoint("thinned", serial)).toMatchObject({ serial });
    const kept = await store.readLog("thinned", 0);
    expect([kept[0].serial, kept.length]).toEqual([29, MAX_OLD_LOG_ENTRIES + 2]);
  });

  test("the logbooks of futures count against their 2 MB, and go with them", async () => {
    const world = record("futures");
    const logbook = checkpoint(0, 800_000).save;
    await store.writeWorld(write("futures", { record: world, checkpoint: checkpoint(1) }));
    for (let serial = 2; serial <= 5; serial++) {
      await store.writeWorld(write("futures", { record: world, checkpoint: checkpoint(serial), logbook }));
      const end = { tick: serial * 100, logSerial: 0, checkpointSerial: serial, cause: "rewind", name: "Ada" } as const;
      world.branches = branchOff(world, end, { branch: 0, tick: 100, logSerial: 0 });
    }
    await store.writeWorld(write("futures", { record: world, checkpoint: checkpoint(6) }));
    expect(await serialsOf(store, "futures")).toEqual([6, 5, 4, 1]);
    expect(await store.readLogbook("futures", 3)).toBeNull();
    expect(await store.readLogbook("futures", 4)).toHaveLength(logbook.length);
  });

  test("a checkpoint that is set aside is neither listed nor read", async () => {
    for (const serial of [1, 2]) await store.writeWorld(write("aside", { checkpoint: checkpoint(serial) }));
    await store.setCheckpointAside("aside", 2);
    expect(await serialsOf(store, "aside")).toEqual([1]);
    expect(await store.readCheckpoint("aside", 2)).toBeNull();
  });

  test("of settings that are settled at once, one stands for all", async () => {
    const answers = await Promise.all(["a", "b", "c", "d"].map((value) => store.settleSetting("first", value)));
    expect(new Set([...answers, await store.settleSetting("first", "e")])).toEqual(
      new Set([await store.readSetting("first")]),
    );
  });
}
