/** Forks, rewinds, repairs, looks at the past and challenges, on a real server. */
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { openPastLink } from "../../client/net/link.ts";
import { Undoing } from "../../client/ui/what-if/undoing.ts";
import { readAnimals } from "../../shared/protocol/layouts/animals.ts";
import { chunkOrigin } from "../../shared/protocol/chunks.ts";
import * as sim from "../../shared/sim/index.ts";
import {
  ALL_FOUR_CHUNKS,
  byId,
  eventually,
  keyFor,
  pause,
  refusalOf,
  refusalTo,
  restartableServer,
  TestServer,
  ticksPass,
  until,
} from "../support/server-harness.ts";
import { run } from "../support/worlds.ts";
import { changeSql, runSql } from "./store/raw-database.ts";

const HOST = keyFor("host");
const GUEST = keyFor("guest");
const RULES = { "world.side": 64, "world.lakes": 5, "start.rabbit": 20, "start.wolf": 0, "start.plants": 30 };
const MEADOW = { preset: "meadow", seed: 2, rules: RULES };
const add = (target: string, count: number) => ({ power: "add", target, x: 32, y: 32, radius: 20, count });

/** A world, and the calls that its tests make. `server` is a function, as it may be restarted. */
async function openWorld(server: () => TestServer, request: object = MEADOW) {
  const { id } = await server().create(request, HOST);
  const ask = (key: string | undefined, method: string, route: string, body?: unknown) =>
    server().ask(key, method, `api/worlds/${id}/${route}`, body);
  async function succeed(...call: Parameters<typeof ask>) {
    const response = await ask(...call);
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  }
  const host = await server().join(id, { key: HOST, name: "Ann" });
  await pause(host);
  return {
    id,
    host,
    ask,
    post: (route: string, body: unknown, key = HOST) => succeed(key, "POST", route, body),
    get: (route: string) => succeed(undefined, "GET", route),
    now: () => server().download(id),
    hash: async () => sim.hashWorld(await server().download(id)),
    async forkHash(moment: object) {
      const fork = await succeed(undefined, "POST", "forks", moment);
      return sim.hashWorld(await server().download(fork.id));
    },
    async play(ticks: number) {
      host.controlTime({ type: "speed", speed: 16 });
      await ticksPass(host, ticks);
      await pause(host);
    },
  };
}

const textsOf = (chronicle) => chronicle.filter(({ kind }) => ["act", "branch"].includes(kind)).map(({ text }) => text);

test("a fork has the hash that the world had then: on either branch, after a restart, and with its newest checkpoint damaged", async () => {
  const { first, folder, restart } = await restartableServer({ limits: { checkpointEveryMs: 150 } });
  let server = first;
  const world = await openWorld(() => server);
  const start = await world.now();
  await world.play(130);
  const beforeWolves = await world.now();
  await world.post("acts", add("wolf", 3));
  const withWolves = await world.now();
  await world.play(30);
  const end = await world.now();
  const [wolves] = (await world.get("timeline")).strokes;
  expect(wolves).toMatchObject({ name: "Ann", text: "added 3 wolves", tick: withWolves.tick, isReachable: true });

  run(start, 120 - start.tick);
  const moments = [
    [{ branch: 0, day: 1 }, start],
    [{ branch: 0, before: wolves.id }, beforeWolves],
    [{ branch: 0, tick: withWolves.tick }, withWolves],
    [{ branch: 0 }, end],
  ].map(([moment, state]) => [moment, sim.hashWorld(state)]);
  expect(await world.post("rewinds", { tick: withWolves.tick - 7 })).toMatchObject({ branch: 1, leftBranch: 0 });
  await world.post("acts", add("rabbit", 5));
  const live = await world.hash();

  world.host.leave();
  await server.stop();
  const { branches } = JSON.parse(runSql(folder, "SELECT json FROM worlds")[0][0]);
  changeSql(
    folder,
    `UPDATE checkpoint_bodies SET save = zeroblob(9) WHERE serial > ${branches[1].afterCheckpointSerial}`,
  );
  server = await restart();
  expect(await world.hash()).toBe(live);
  for (const [moment, hash] of [...moments, [{}, live]]) expect(await world.forkHash(moment)).toBe(hash);
});

describe("on one server", () => {
  let server: TestServer;
  beforeAll(async () => void (server = await TestServer.start({ limits: { pastViews: 1 } })));
  afterEach(() => server.deleteWorlds());
  afterAll(() => server.stop());

  async function expectShown(links, world: sim.World) {
    const packed = sim.packAnimals(world, ALL_FOUR_CHUNKS);
    const animals = ALL_FOUR_CHUNKS.map((chunk) =>
      byId(readAnimals(packed.get(chunk), chunkOrigin(world.size, chunk))),
    );
    await eventually(() => {
      for (const link of links) {
        expect(link.clock.value.tick).toBe(world.tick);
        expect(link.counts.value).toEqual(sim.countLife(world));
        expect(link.history.value).toEqual(world.history);
        expect(link.rules.value).toEqual(world.rules);
        expect(ALL_FOUR_CHUNKS.map((chunk) => link.chunks.get(chunk)?.animals)).toEqual(animals);
      }
    });
  }

  test("a rewind leaves everybody equal to the server, and so does going back to the future that it left", async () => {
    const world = await openWorld(() => server);
    const links = [world.host, await server.join(world.id, { key: GUEST }), await server.join(world.id)];
    for (const link of links) link.viewChunks(ALL_FOUR_CHUNKS);
    await world.post("acts", add("wolf", 2));
    await world.play(20);
    const then = await world.now();
    const groundOf = (link) => ALL_FOUR_CHUNKS.map((chunk) => link.chunks.get(chunk).ground);
    await expectShown(links, then);
    const ground = groundOf(world.host);
    await world.post("acts", { power: "add", target: "water", x: 32, y: 32, radius: 6 });
    await world.post("acts", add("wolf", 4));
    await world.post("rules", { immigration: "on" });
    await world.play(250);
    const [future, deaths] = [await world.now(), await (await world.ask(undefined, "GET", "individuals.csv")).text()];
    const story = await world.get("chronicle");

    const { strokes } = await world.get("timeline");
    await world.post("rewinds", { before: strokes[1].id });
    expect(await world.hash()).toBe(sim.hashWorld(then));
    await expectShown(links, then);
    for (const link of links) {
      expect(groundOf(link)).toEqual(ground);
      expect(link.chronicle.value).toEqual(await world.get("chronicle"));
    }
    expect(textsOf(world.host.chronicle.value)).toEqual([
      "Ann added 2 wolves.",
      expect.stringMatching(/^Ann rewound the world from day [23][.\d]* to day 0[.\d]*\.$/),
    ]);
    const { futures } = await world.get("timeline");
    expect(futures).toMatchObject([{ branch: 0, fromTick: then.tick, toTick: future.tick, strokes: { length: 3 } }]);

    await world.post("rewinds", { branch: 0 });
    expect(await world.hash()).toBe(sim.hashWorld(future));
    await expectShown(links, future);
    expect((await world.get("chronicle")).slice(0, -1)).toEqual(story);
    expect(await (await world.ask(undefined, "GET", "individuals.csv")).text()).toBe(deaths);
  });

  test("a repair is as its preview, and as if that player had stopped; others' acts stay", async () => {
    const world = await openWorld(() => server);
    await server.join(world.id, { key: GUEST, name: "Bea" });
    await world.post("acts", add("plant", 2), GUEST);
    const wanted = await world.now();
    await world.post("acts", add("wolf", 9), GUEST);
    await world.play(20);
    const { tick } = await world.post("acts", add("rabbit", 4));
    await world.post("acts", add("fox", 5), GUEST);
    await world.play(20);
    const spoilt = await world.now();
    run(wanted, tick - wanted.tick);
    sim.applyAct(wanted, add("rabbit", 4));
    run(wanted, spoilt.tick - tick);

    const without = (await world.get("timeline")).strokes[1].id;
    const preview = await openPastLink(server.root, world.id, { without });
    onTestFinished(() => preview.leave());
    expect(preview.info.past).toMatchObject({ worldId: world.id, struck: 2, lost: 0 });
    expect(sim.hashWorld(await server.download(preview.info.id))).toBe(sim.hashWorld(wanted));
    expect(await refusalTo(preview, () => preview.act(add("wolf", 1)))).toMatch(/only for watching/);
    await expect(openPastLink(server.root, world.id, { tick: 0 })).rejects.toThrow(/which is the limit/);
    expect(await world.hash()).toBe(sim.hashWorld(spoilt));

    await world.post("repairs", { without });
    expect(await world.hash()).toBe(sim.hashWorld(wanted));
    expect(textsOf(await world.get("chronicle"))).toEqual([
      "Bea added 2 plants.",
      "Ann added 4 rabbits.",
      expect.stringMatching(/^Ann struck out 2 acts by Bea, since day/),
    ]);
    expect(await world.forkHash({ tick: wanted.tick })).toBe(sim.hashWorld(wanted));
    expect(await world.forkHash({ branch: 0 })).toBe(sim.hashWorld(spoilt));

    await server.ask(HOST, "DELETE", `api/worlds/${world.id}`);
    await until(() => preview.status.value.type === "ended");
  });

  test("a host who is alone undoes and redoes stroke by stroke", async () => {
    const world = await openWorld(() => server);
    const refusals: string[] = [];
    const calls = { readTimeline: () => world.get("timeline"), changeBranch: (_id, to) => world.post("rewinds", to) };
    const undoing = new Undoing(world.host, calls, (reason) => refusals.push(reason));
    const hashes = [await world.hash()];
    for (const target of ["wolf", "plant"]) {
      await world.post("acts", add(target, 2));
      hashes.push(await world.hash());
    }
    const seen = [];
    for (const move of ["undo", "undo", "undo", "redo", "redo", "redo"]) {
      await undoing[move]();
      seen.push(hashes.indexOf(await world.hash()));
    }
    expect(seen).toEqual([1, 0, 0, 1, 2, 2]);
    expect(refusals).toEqual(["There is nothing of yours to undo.", "There is nothing to redo."]);
    await server.join(world.id, { key: GUEST });
    await until(() => !undoing.isOffered.value);
  });

  test("anybody may fork, and a fork tells its guests no private world's id", async () => {
    const world = await openWorld(() => server, { ...MEADOW, name: "Home" });
    const fork = await world.post("forks", {}, GUEST);
    const summary = async (key?: string) => (await server.ask(key, "GET", `api/worlds/${fork.id}`)).json();
    const { tick } = world.host.clock.value;
    expect(await summary(GUEST)).toMatchObject({
      name: "Fork of Home",
      visibility: "private",
      forkOf: { id: world.id, tick },
    });
    expect((await summary()).forkOf).toEqual({ id: null, name: "Home", tick });
    expect((await server.act(fork, add("wolf", 1))).status).toBe(200);
    expect(sim.countLife(await world.now()).wolf).toBe(0);
  });

  test("a request about the past that cannot be met says why, and changes nothing", async () => {
    const world = await openWorld(() => server);
    await server.join(world.id, { key: GUEST });
    const before = await world.hash();
    const attempts = [
      [GUEST, "POST", "rewinds", { tick: 0 }, /^403 Only a host/],
      [GUEST, "POST", "repairs", { without: 1 }, /^403 Only a host/],
      [undefined, "POST", "rewinds", { tick: 0 }, /^401/],
      [HOST, "POST", "rewinds", {}, /^400 Name the moment/],
      [HOST, "POST", "rewinds", { day: 50 }, /^400 That moment has not come: day 50 is after day 0/],
      [HOST, "POST", "rewinds", { before: 7 }, /^404 There is no stroke 7/],
      [HOST, "POST", "rewinds", { branch: 3 }, /^404 This world has no branch 3/],
      [HOST, "POST", "repairs", { tick: 0 }, /^400 A repair takes only/],
      [undefined, "POST", "forks", { day: -1 }, /^400 A fork's "day" must be a number of days, from 0, not -1/],
      [undefined, "POST", "forks", { day: 0, tick: 0 }, /^400 Name a moment by only one/],
      [undefined, "POST", "forks", { dya: 0 }, /^400 A fork has no field "dya"/],
      [undefined, "GET", "forks", undefined, /^405/],
      [undefined, "GET", "timeline?branch=x", undefined, /^400 The query's "branch" must be/],
      [undefined, "GET", "trial", undefined, /^400 The query's "stroke" must be/],
      [undefined, "GET", "challenge", undefined, /^404 This world is no challenge/],
    ];
    for (const [key, method, route, body, reason] of attempts)
      expect(await refusalOf(world.ask(key, method, route, body))).toMatch(reason);
    expect(await world.hash()).toBe(before);
  });

  test("a challenge waits for its player, keeps them to its powers, and is rewound with its world", async () => {
    expect(await refusalOf(server.post("api/challenges/dragons", {}))).toMatch(/^400 There is no challenge "dragons"/);
    const world = await (await server.post("api/challenges/wolves", {})).json();
    const ask = (route: string, body: unknown) =>
      server.ask(world.hostKey, "POST", `api/worlds/${world.id}/${route}`, body);
    const wolves = (count: number) => ({ ...add("wolf", count), x: 65, y: 65 });
    expect(await server.summary(world.id)).toMatchObject({ challenge: "wolves", paused: true });
    expect(await refusalOf(ask("acts", add("rabbit", 1)))).toMatch(/allows only adding up to 10 wolves/);
    expect(await refusalOf(ask("rules", { immigration: "on" }))).toMatch(/rules stay as they are/);
    expect((await ask("acts", wolves(7))).status).toBe(200);
    expect(await refusalOf(ask("acts", wolves(4)))).toMatch(/only 3 wolves left/);
    expect((await ask("rewinds", { before: 1 })).status).toBe(200);
    expect((await ask("acts", wolves(10))).status).toBe(200);
    const scorecard = await (await server.get(`api/worlds/${world.id}/challenge`)).json();
    expect(scorecard).toEqual({ challenge: "wolves", readings: [0], heldDays: 0, added: { wolf: 10 }, outcome: null });
  });
});
