/** Two processes are one server: whatever is asked of one about a world that the other has. */
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { openPastLink } from "../../client/net/link.ts";
import { LOG_NAMES } from "../../shared/content/logs.ts";
import { PUBLIC_WORLDS } from "../../shared/content/public-worlds.ts";
import type { CreatedWorld, OwnWorld } from "../../shared/protocol/http.ts";
import { end, ready, SMALL_VALLEY, type ServerProcess } from "../server/durability/server-process.ts";
import { hills, pngOf } from "../support/maps.ts";
import {
  ADD_RABBITS,
  eventually,
  keyFor,
  pause,
  refusalOf,
  SLEEPY,
  SMALL_BLANK,
  ticksPass,
  until,
} from "../support/server-harness.ts";
import {
  actThrough,
  endSoundly,
  holderOf,
  launchProcess,
  listed,
  metricOf,
  read,
  reconnection,
  startPair,
  startProcess,
  withServices,
} from "./processes.ts";
import { freePort, query } from "./services.ts";

const services = withServices();
const PUBLIC_BLANK = { ...SMALL_BLANK, visibility: "public" };

const operatorKeyOf = ({ output }: ServerProcess): string | undefined =>
  /only this once: (\w+)/.exec(output.stdout)?.[1];

describe("through the process that does not have the world", () => {
  let owner: ServerProcess;
  let other: ServerProcess;
  let database: string;

  beforeAll(async () => {
    const flags = { ...(await services.newFlags()), trustProxy: 1 };
    const launches = ["north", "south"].map((name) => launchProcess({ ...flags, name }, { socketsPerAddress: 4 }));
    database = flags.database;
    [owner, other] = await Promise.all(launches.map(ready));
    return () => Promise.all(launches.map(endSoundly));
  });

  test("every reading gives what the owner gives", async () => {
    const world = await owner.api.create(SMALL_VALLEY);
    await owner.api.act(world);
    const routes = ["", "save", "terrain.png", "preset", "thumbnail", "chronicle", "tree-of-life", "annals", "members"];
    routes.push("traits?species=rabbit", "whereabouts?species=wolf", "family?animal=1", "timeline", "trial?stroke=1");
    routes.push(...LOG_NAMES.map((name) => `${name}.csv`));
    const refused = ["challenge", "traits", "acts", "nothing"];
    for (const route of [...routes, ...refused]) {
      const [direct, relayed] = await Promise.all(
        [owner, other].map(async ({ api }) => {
          const answer = await api.ask(world.hostKey, "GET", `api/worlds/${world.id}/${route}`);
          const headers = ["content-type", "content-disposition", "cache-control", "allow"].map((name) =>
            answer.headers.get(name),
          );
          return {
            route,
            ok: answer.ok,
            status: answer.status,
            headers,
            body: Buffer.from(await answer.arrayBuffer()).toString("base64"),
          };
        }),
      );
      expect(relayed).toEqual({ ...direct, ok: routes.includes(route) });
    }
    expect(await metricOf(other, 'relayed_total{kind="request"}')).toBe(routes.length + refused.length);
    expect(await holderOf(database, world.id)).toBe(owner.api.root.origin);
    for (const id of ["none", "%00", "0".repeat(20)])
      expect(await refusalOf(other.api.get(`api/worlds/${id}`))).toMatch(/^404/);
    expect(await query(database, "SELECT FROM leases WHERE world_id NOT IN (SELECT id FROM worlds)")).toEqual([]);
  });

  test("people meet in one world, are counted by both, and can manage, fork, rewind and delete it", async () => {
    const [ada, bo] = [keyFor("ada"), keyFor("bo")];
    const world = await owner.api.create(PUBLIC_BLANK, ada);
    const ask = async <Body>(method: string, rest: string, body?: object, key = ada): Promise<Body> => {
      const answer = await other.api.ask(key, method, `api/worlds/${world.id}${rest}`, body);
      expect(answer.ok, `${method} ${rest}`).toBe(true);
      return (await answer.json()) as Body;
    };
    const [near, far] = [await owner.api.join(world.id, { key: bo }), await other.api.join(world.id, { key: ada })];
    await actThrough(far);
    await until(() => near.counts.value.rabbit > 0 && near.players.value.length === 2);
    await eventually(async () =>
      expect(await listed(other)).toMatchObject([{ id: world.id, players: 1, spectators: 1 }]),
    );
    expect(await read(other, "api/me/worlds", ada)).toMatchObject([{ id: world.id, players: 1, isOwner: true }]);
    const seat = await other.api.post(`matchmake/joinById/${world.id}`, {});
    expect(await seat.json()).toMatchObject({ processId: expect.stringMatching(/^north\//) });

    await ask("PATCH", "", { name: "Elsewhere" });
    await ask("POST", "/rules", { immigration: "on" });
    await ask("POST", "/acts", ADD_RABBITS);
    await ask("POST", "/time", { type: "pause" });
    await ask("POST", "/appointments", {
      memberId: near.players.value.find(({ isMe }) => isMe)!.memberId,
      to: "player",
    });
    expect(await read<OwnWorld[]>(other, "api/me/worlds", bo)).toMatchObject([{ name: "Elsewhere", paused: true }]);
    await other.api.ask(bo, "DELETE", `api/me/worlds/${world.id}`);
    expect(await read(owner, "api/me/worlds", bo)).toEqual([]);
    const fork = await ask<CreatedWorld>("POST", "/forks", {});
    expect(await other.api.summary(fork.id)).toMatchObject({ name: "Fork of Elsewhere" });
    await ask("POST", "/repairs", { without: 1 });
    expect(await ask("POST", "/rewinds", { tick: 0 })).toMatchObject({ tick: 0, branch: 2 });

    await ask("DELETE", "");
    await until(() => far.status.value.type === "ended");
    expect(far.status.value).toMatchObject({ reason: expect.stringContaining("deleted") });
    expect([await listed(other), await holderOf(database, world.id)]).toEqual([[], undefined]);
  });

  test("a world that is made in any other way is served by both, as is the page", async () => {
    const save = new Uint8Array(
      await (await owner.api.get(`api/worlds/${(await owner.api.create()).id}/save`)).arrayBuffer(),
    );
    const map = pngOf(hills(48, 24));
    const rules = new URLSearchParams({ preset: "blank", rules: JSON.stringify(SMALL_BLANK.rules) }).toString();
    const ways = [
      ["api/uploads", save],
      [`api/maps/worlds?${rules}`, map],
      ["api/challenges/wolves", {}],
    ] as const;
    let id = "";
    for (const [route, body] of ways) {
      const answer = await owner.api.ask(undefined, "POST", route, body);
      expect(answer.status, route).toBe(201);
      ({ id } = (await answer.json()) as CreatedWorld);
      expect(await other.api.summary(id)).toEqual({ ...(await owner.api.summary(id)), id });
    }
    expect(await read(other, `api/worlds/${id}/challenge`)).toMatchObject({ outcome: null });
    expect((await other.api.ask(undefined, "POST", "api/maps/previews", map)).status).toBe(200);
    for (const link of ["", `w/${id}`, `w/${id}?tick=0`])
      expect(await (await other.api.get(link)).text()).toMatch(/^<!doctype html>/i);
  });

  test("a look at the past, and the front page's world, can be watched and asked about", async () => {
    const world = await owner.api.create(SMALL_VALLEY);
    const view = await openPastLink(other.api.root, world.id, { tick: 0 });
    onTestFinished(() => view.leave());
    await eventually(async () =>
      expect(await other.api.summary(view.info.id)).toMatchObject({ past: { worldId: world.id } }),
    );
    expect((await other.api.get(`api/worlds/${view.info.id}/annals`)).status).toBe(200);
    await ticksPass(await other.api.watch(), 1);
  });

  test("the owner limits the client's own address, and takes no stranger's word for one", async () => {
    const world = await owner.api.create();
    const links = await Promise.all([1, 2, 3, 4].map(() => other.api.join(world.id)));
    const join = (headers: Record<string, string>): Promise<Response> =>
      other.api.post(`matchmake/joinById/${world.id}`, {}, headers);
    expect(await refusalOf(join({}))).toMatch(/^429 Each address may have 4/);
    expect((await join({ "X-Forwarded-For": "192.0.2.7" })).status).toBe(200);
    expect(await refusalOf(join({ "Wildmere-Relay": "192.0.2.7 0" }))).toMatch(/^421/);
    expect(await refusalOf(other.api.post(`api/worlds/${world.id}/acts`, " ".repeat(1e6)))).toMatch(/^413/);
    await actThrough(links[0]);
  });
});

test("two that start at once on an empty database make one operator's key, and each public world once", async () => {
  const flags = await services.newFlags();
  const pair = await startPair({ ...flags, publicWorlds: true });
  const keys = pair.map(operatorKeyOf).filter((key) => key !== undefined);
  expect(keys).toHaveLength(1);
  for (const server of pair) {
    await eventually(async () =>
      expect(await listed(server)).toMatchObject(PUBLIC_WORLDS.map(({ name }) => ({ name }))),
    );
    expect(await read(server, "api/me/worlds", keys[0])).toHaveLength(PUBLIC_WORLDS.length);
    expect(server.output.stderr).not.toMatch(/"level":"(warn|error)"/);
  }
  expect(await query(flags.database, "SELECT FROM leases")).toHaveLength(PUBLIC_WORLDS.length);
});

test("quotas hold across processes, a sleeping world wakes in only one, and a new operator's key ends the old one everywhere", async () => {
  const flags = await services.newFlags();
  const pair = await startPair(flags, { ...SLEEPY, worldsPerAddress: 2 });
  const answers = await Promise.all([...pair, ...pair, ...pair].map(({ api }) => api.post("api/worlds", SMALL_BLANK)));
  // One may be counted twice, as stored and as in flight, but none goes uncounted.
  expect(answers.filter(({ ok }) => ok).length).toBeOneOf([1, 2]);
  expect(await query(flags.database, "SELECT FROM claims")).toEqual([]);

  const world = (await answers.find(({ ok }) => ok)!.json()) as CreatedWorld;
  await until(async () => (await holderOf(flags.database, world.id)) === undefined);
  const links = await Promise.all([...pair, ...pair].map(({ api }) => api.join(world.id)));
  await until(() => links.every(({ players }) => players.value.length === 4));
  await pause(links[0]);

  const oldKey = pair.map(operatorKeyOf).find(Boolean);
  const back = reconnection(links[0]);
  const newKey = operatorKeyOf(await startProcess({ ...flags, newOperatorKey: true }));
  await back;
  for (const { api } of pair) {
    const statusWith = async (key?: string): Promise<number> =>
      (await api.ask(key, "GET", `api/worlds/${world.id}/members`)).status;
    await eventually(async () => expect([await statusWith(oldKey), await statusWith(newKey)]).toEqual([403, 200]));
  }
});

test("without Redis a database still serves, and a wrong --advertise is refused and logged, with no loop", async () => {
  const { database } = await services.newFlags();
  const port = await freePort();
  const [owner, other] = await Promise.all([
    startProcess({ database, advertise: `http://127.0.0.1:${port}` }),
    startProcess({ database, port }),
  ]);
  await ticksPass(await owner.api.join((await other.api.create()).id), 1);
  const world = await owner.api.create();
  expect(await refusalOf(other.api.get(`api/worlds/${world.id}`))).toMatch(/^503 This world's server is not answering/);
  await until(
    () => /Another process has that address/.test(other.output.stderr) && /Without --redis/.test(other.output.stderr),
  );
  expect((await end(owner, "SIGTERM")).code).toBe(0);
  expect(await other.api.summary(world.id)).toMatchObject({ id: world.id });
});

test("a process with no room for a world lets go of it, so that another can run it", async () => {
  const flags = await services.newFlags();
  const [full, roomy] = await startPair(flags, { occupiedWorlds: 1, idleWorldMs: 3_600_000, sweepEveryMs: 50 });
  const [occupied, wanted] = [await full.api.create(), await full.api.create()];
  await full.api.join(occupied.id);
  await expect(roomy.api.join(wanted.id)).rejects.toThrow(/already running 1 world/);
  await until(() => roomy.api.join(wanted.id).catch(() => null));
  expect(await holderOf(flags.database, wanted.id)).toBe(roomy.api.root.origin);
});

test("a process with no thread to spare leaves public and private worlds to another", async () => {
  const flags = await services.newFlags();
  const founder = await startProcess(flags);
  const [running, paused, own] = [
    await founder.api.create(PUBLIC_BLANK),
    await founder.api.create(PUBLIC_BLANK),
    await founder.api.create(),
  ];
  await founder.api.ask(paused.hostKey, "POST", `api/worlds/${paused.id}/time`, { type: "pause" });
  const full = await startProcess(flags, { awakeWorlds: 1, idleWorldMs: 3_600_000, sweepEveryMs: 500 });
  await full.api.join((await full.api.create()).id);
  await end(founder, "SIGTERM");

  for (const { id } of [running, paused, own]) {
    await expect(full.api.join(id)).rejects.toThrow(/Too many worlds are awake|going to sleep/);
    await until(async () => (await holderOf(flags.database, id)) === undefined);
  }
  const roomy = await startProcess(flags);
  for (const { id } of [running, paused])
    await until(async () => (await holderOf(flags.database, id)) === roomy.api.root.origin);
  await ticksPass(await full.api.join(running.id), 1);
});
