/** A world's past where things meet: rewind upon rewind, a rewind under a fork, and a crowd beside a host. */
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { thin } from "../../server/host/chronicle-thinning.ts";
import { isToldOn } from "../../server/host/chronicle-lines.ts";
import { Past, reachOf } from "../../server/host/past/past.ts";
import { openServices } from "../../server/services.ts";
import { branchOff, lineOf, MAX_BRANCHES, MAX_FUTURES } from "../../server/store/branches.ts";
import { Turns } from "../../server/turns.ts";
import { act } from "../../server/access/playing.ts";
import { changeBranch } from "../../server/host/past/branching.ts";
import { timelineOf } from "../../server/host/past/timeline.ts";
import { hashKey } from "../../server/keys.ts";
import { findPreset } from "../../shared/protocol/rules.ts";
import { rowsOf, RULES_VERSION } from "../../shared/sim/index.ts";
import {
  ADD_RABBITS,
  record,
  restartableServer,
  SMALL_BLANK,
  UNPAINTED_WORKER,
  until,
} from "../support/server-harness.ts";
import { tempFolder } from "../support/server.ts";

const REMOVE_RABBITS = { ...ADD_RABBITS, power: "remove" };

describe("on one server", () => {
  const { folder, remove } = tempFolder();
  let services: Awaited<ReturnType<typeof openServices>>;
  beforeAll(async () => {
    const workerEntry = UNPAINTED_WORKER;
    services = await openServices({ dataFolder: folder, publicWorlds: false, workerEntry, limits: { pastViews: 2 } });
  });
  afterAll(() => services.close().then(remove));

  /** Nobody is in it, so it moves only when it is told to. */
  async function stillWorld() {
    const { registry, replays } = services;
    const origin = { recipe: { ...SMALL_BLANK, preset: findPreset("blank") } };
    const { id, hostKey } = await registry.create({ origin, name: "Still", visibility: "private" });
    const world = await registry.open(id);
    const member = world.members.byKey(hashKey(hostKey));
    onTestFinished(() => services.pastViews.closeAllOf(id));
    return {
      world,
      act: (wanted = ADD_RABBITS, name = "Ann") => act(world, { member, id: member.id, name }, wanted),
      play: (ticks: number) => world.advance({ ticks, budgetMs: Infinity, view: null }),
      goTo: (moment: object) => changeBranch(world, moment, "Ann", replays),
      look: (moment: object, address = "here") => services.pastViews.open(world, moment, address),
      deeds: () => world.chronicle.entries.filter(({ kind }) => kind === "act").map(({ text }) => text),
    };
  }

  const deathsOf = async (world) => [...rowsOf(await world.keeper.readLog("deaths"))].map((row) => row.join());

  test("acts that share an entry of the chronicle stay told, however often others are undone", async () => {
    const { world, ...still } = await stillWorld();
    await still.act();
    for (let round = 0; round < 2; round++) {
      await still.act();
      await still.goTo({ before: world.record.lastLogSerial });
      expect(still.deeds()).toEqual(["Ann added 3 rabbits."]);
    }
  });

  test("a future that has been dropped is gone, and takes its log with it", async () => {
    const { world, ...still } = await stillWorld();
    const last = MAX_FUTURES + 3;
    for (let dab = 0; dab < last; dab++) await still.act();
    // As so many undos would leave it, without a thread for each.
    for (let logSerial = last - 1; logSerial > 0; logSerial--) {
      const end = { ...endAt(0, world.record.lastCheckpointSerial), logSerial: last };
      world.record.branches = branchOff(world.record, end, { branch: 0, tick: 0, logSerial });
    }
    await expect(still.look({ branch: 0 })).rejects.toMatchObject({ status: 410 });
    await world.keeper.storeWhole();
    const log = await services.registry.store.readLog(world.id, 0);
    expect(log.at(-1).serial).toBe(MAX_FUTURES + 1);
  });

  test("a moment has its own CSV logs, though the world is rewound while it waits, or has since passed through it", async () => {
    const { world, ...still } = await stillWorld();
    await still.act();
    await still.play(1);
    await still.act(REMOVE_RABBITS);
    await still.play(1);
    await world.keeper.storeWhole();
    const deaths = await deathsOf(world);
    expect(deaths).toHaveLength(3);

    const { store } = services.registry;
    const readCheckpoint = store.readCheckpoint.bind(store);
    vi.spyOn(store, "readCheckpoint").mockImplementationOnce(async (...call) => {
      await still.goTo({ before: 2 });
      await still.act(REMOVE_RABBITS, "Bea");
      await still.play(1);
      await world.keeper.storeWhole();
      return readCheckpoint(...call);
    });
    expect(await deathsOf(await still.look({}))).toEqual(deaths);

    await still.goTo({ branch: 0 });
    await still.play(1);
    await still.goTo({ before: 2 });
    expect(await deathsOf(await still.look({ branch: 0, tick: 2 }))).toEqual(deaths);
  });

  test("one address cannot keep every look at the past, and none outlives its world", async () => {
    const { world, ...still } = await stillWorld();
    await still.play(5);
    const hoard = [];
    for (const tick of [1, 2]) hoard.push(Object.assign(await still.look({ tick }, "there"), { hasRoom: true }));
    await expect(still.look({ tick: 3 }, "there")).rejects.toThrow(/which is the limit/);

    const { store } = services.registry;
    const readLogbook = store.readLogbook.bind(store);
    vi.spyOn(store, "readLogbook").mockImplementationOnce(async (...call) => {
      expect(hoard.map(({ isOpen }) => isOpen)).toEqual([false, true]);
      await services.registry.delete(world);
      services.pastViews.closeAllOf(world.id);
      return readLogbook(...call);
    });
    expect((await still.look({ tick: 3 })).closeRefusal).toMatchObject({ status: 404 });
  });

  test("readers of a timeline are sent only the entries that are new from the store", async () => {
    const { world, ...still } = await stillWorld();
    const readLog = vi.spyOn(services.registry.store, "readLog");
    onTestFinished(() => readLog.mockRestore());
    for (let dab = 1; dab <= 3; dab++) {
      await still.act(ADD_RABBITS);
      const archive = await services.replays.readArchive(world);
      expect(archive.log).toHaveLength(dab);
      expect(timelineOf(archive).strokes.at(-1)).toMatchObject({ isReachable: true, canBeStruck: true });
    }
    expect(readLog.mock.calls.map(([, afterSerial]) => afterSerial)).toEqual([0, 1, 2]);
  });
});

test("a crowd cannot keep a host from the timeline, and a page that was cut off hears of a rewind", async () => {
  const { first, restart } = await restartableServer({ limits: { timelineBurst: 1, timelinesPerSecond: 1e-6 } });
  const { id, hostKey } = await first.create();
  const statuses = [];
  for (const key of [undefined, undefined, hostKey, hostKey])
    statuses.push((await first.ask(key, "GET", `api/worlds/${id}/timeline`)).status);
  expect(statuses).toEqual([200, 429, 200, 429]);

  const link = await first.join(id);
  const branches = record(link, "branch");
  let isCutOff = true;
  const realFetch = fetch;
  vi.stubGlobal("fetch", async (url, init) => {
    if (String(url).includes("matchmake")) await until(() => !isCutOff);
    return realFetch(url, init);
  });
  onTestFinished(() => void vi.unstubAllGlobals());
  const second = await restart();
  expect((await second.ask(hostKey, "POST", `api/worlds/${id}/rewinds`, { tick: 0 })).status).toBe(200);
  isCutOff = false;
  await until(() => link.chronicle.value.some(({ kind }) => kind === "branch"));
  expect(branches).toHaveLength(1);
});

const endAt = (tick: number, checkpointSerial: number) => ({ tick, logSerial: 0, checkpointSerial, cause: "rewind" });

test("a rewind leaves no hole in the moments just before it, however far apart the checkpoints were", () => {
  const facts = { width: 320, height: 320 };
  const tick = reachOf(facts) + 100;
  const checkpoints = [0, tick + 50, tick].map((at, index) => ({
    serial: index + 1,
    tick: at,
    logSerial: 0,
    rulesVersion: RULES_VERSION,
  }));
  const branches = branchOff({ lastLogSerial: 0 }, endAt(tick + 50, 2), { branch: 0, tick, logSerial: 0 });
  const stored = { facts, tick, lastLogSerial: 0, lastCheckpointSerial: 3, branches };
  expect(new Past({ record: stored, checkpoints, log: [] }).reachable).toEqual([{ fromTick: 0, toTick: tick }]);
});

test("the long line of a future does not cost the live one its founding", () => {
  const history = { lastLogSerial: 0, branches: undefined };
  for (let branch = 0; branch < MAX_BRANCHES; branch++) {
    const parent = { branch: branch < MAX_BRANCHES - 1 ? branch : 0, tick: branch < MAX_BRANCHES - 1 ? branch + 1 : 0 };
    history.branches = branchOff(history, endAt(branch + 2, branch + 1), { ...parent, logSerial: 0 });
  }
  const line = lineOf(history);
  expect(line.map(({ branch }) => branch)).toEqual([0, MAX_BRANCHES]);
  expect(isToldOn(line, { kind: "boom", branch: MAX_BRANCHES - 1, tick: 5 })).toBe(false);
});

test("a summary of extinctions is not told before the last of them", () => {
  const entries = Array.from({ length: 70 }, (_, index) => ({
    id: index + 1,
    tick: 1000 * index,
    kind: "extinction",
    species: "wolf",
    weight: 3,
  }));
  const summary = thin(entries).find(({ kind }) => kind === "summary");
  const lineTo = (tick: number) =>
    lineOf({
      lastLogSerial: 0,
      branches: branchOff({ lastLogSerial: 0 }, endAt(70_000, 1), { branch: 0, tick, logSerial: 0 }),
    });
  expect([8999, 9000].map((tick) => isToldOn(lineTo(tick), summary))).toEqual([false, true]);
});

test("whoever has had a turn waits behind the others", async () => {
  const turns = new Turns(1);
  const order = [];
  await Promise.all(["a", "a", "a", "b"].map((who) => turns.take(async () => order.push(who), who)));
  expect(order.join("")).toBe("abaa");
});
