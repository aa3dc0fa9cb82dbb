/** The limits on worlds and players, with the numbers turned down. */
import { matchMaker } from "@colyseus/core";
import { expect, test } from "vitest";
import { ADD_RABBITS, pause, refusalOf, SMALL_BLANK, TestServer, ticksPass, until } from "../support/server-harness.ts";

test("a full server refuses, also when asked all at once, and never drops a world to make room", async () => {
  const server = await TestServer.forThisTest({ limits: { worlds: 2 } });
  const made = await Promise.allSettled([1, 2, 3, 4].map(() => server.create()));
  const worlds = made.flatMap((outcome) => (outcome.status === "fulfilled" ? [outcome.value] : []));
  expect(worlds).toHaveLength(2);
  expect(await refusalOf(server.post("api/worlds", SMALL_BLANK))).toMatch(/^429 This server is full.* 2 worlds/);

  await server.ask(worlds[0].hostKey, "DELETE", `api/worlds/${worlds[0].id}`);
  expect((await server.post("api/worlds", SMALL_BLANK)).status).toBe(201);
  expect((await server.summary(worlds[1].id)).id).toBe(worlds[1].id);
});

test("each address has its own share of worlds, and only a trusted proxy can name the address", async () => {
  const from = (server: TestServer, address: string) =>
    server.post("api/worlds", SMALL_BLANK, { "X-Forwarded-For": address });
  const [direct, proxied] = await Promise.all(
    [0, 1].map((proxyHops) => TestServer.forThisTest({ proxyHops, limits: { worldsPerAddress: 1 } })),
  );
  expect((await from(direct, "203.0.113.1")).status).toBe(201);
  expect(await refusalOf(from(direct, "203.0.113.2"))).toMatch(/^429 .* 1 world for each address/);

  const statuses = [];
  for (const address of ["203.0.113.1", "203.0.113.2", "198.51.100.9, 203.0.113.1", "2001:db8::1", "2001:db8::2"]) {
    statuses.push((await from(proxied, address)).status);
  }
  expect(statuses).toEqual([201, 201, 429, 201, 429]);
});

test("sockets, joins and threads are each limited, with a reason", async () => {
  const server = await TestServer.forThisTest({
    limits: { socketsPerAddress: 1, joinBurst: 2, joinsPerSecond: 0, awakeWorlds: 1 },
  });
  const { id } = await server.create();
  await server.join(id);
  await expect(server.join(id)).rejects.toThrow(/1 page open/);
  await expect(server.join(id)).rejects.toThrow(/Too many joins/);
  expect(await refusalOf(server.post("api/worlds", SMALL_BLANK))).toMatch(/^429 Too many worlds are awake/);
});

test("a world past the limit on animals pauses, says so, and loses none", async () => {
  const server = await TestServer.forThisTest({ limits: { animalsPerWorld: 2 } });
  const world = await server.create();
  const link = await server.join(world.id);
  await server.act(world);
  await until(() => link.clock.value.paused && link.chronicle.value.some(({ text }) => /at most 2 animals/.test(text)));
  expect(link.counts.value.rabbit).toBe(3);

  await server.act(world, { ...ADD_RABBITS, power: "remove", radius: 60, count: 1 });
  link.controlTime({ type: "resume" });
  await ticksPass(link, 2);
});

test("joining several worlds at once does not get past the limit on occupied worlds", async () => {
  const server = await TestServer.forThisTest({ limits: { occupiedWorlds: 1 } });
  const worlds = await Promise.all([server.create(), server.create(), server.create()]);
  const joins = await Promise.allSettled(worlds.map(({ id }) => server.join(id)));
  expect(joins.filter(({ status }) => status === "fulfilled")).toHaveLength(1);
});

test("creation, players and occupied worlds are each limited, with a reason", async () => {
  const limits = { creationBurst: 2, creationsPerSecond: 0, playersPerWorld: 2, occupiedWorlds: 1 };
  const server = await TestServer.forThisTest({ limits });
  const [first, second] = await Promise.all([server.create(), server.create()]);
  expect(await refusalOf(server.post("api/worlds", SMALL_BLANK))).toMatch(/^429 Too many new worlds/);

  const [stayer, leaver] = [await server.join(first.id), await server.join(first.id)];
  await expect(server.join(first.id)).rejects.toThrow(/full, with 2 players/);
  await expect(server.join(second.id)).rejects.toThrow(/already running/);

  leaver.leave();
  await until(() => stayer.players.value.length === 1);
  await ticksPass(await server.join(first.id), 1);
});

test("a world that gave up its thread wakes as it was", async () => {
  const server = await TestServer.forThisTest({ limits: { idleThreads: 0, sweepEveryMs: 5 } });
  const world = await server.create();
  await server.act(world);
  const first = await server.join(world.id);
  await ticksPass(first, 2);
  await pause(first);
  first.leave();
  await until(async () => (await server.summary(world.id)).players === 0);
  // Making a world ends with a sweep, which takes the other's thread if the timer has not.
  await server.create();

  await server.act(world);
  const second = await server.join(world.id);
  expect(second.clock.value).toEqual(first.clock.value);
  expect(second.counts.value.rabbit).toBe(6);
  expect(second.history.value).toEqual(first.history.value);
});

test("a room, with its encoder's buffers, is let go when the last player leaves", async () => {
  const server = await TestServer.forThisTest();
  const { id } = await server.create();
  for (let visit = 0; visit < 3; visit++) {
    const link = await server.join(id);
    expect(matchMaker.getLocalRoomById(id)).toBeDefined();
    link.leave();
    await until(() => matchMaker.getLocalRoomById(id) === undefined);
  }
});

test("the operator's worlds do not use up the share of others at that address", async () => {
  const server = await TestServer.forThisTest({ limits: { worldsPerAddress: 1 } });
  await server.create(SMALL_BLANK, server.operatorKey);
  expect((await server.post("api/worlds", SMALL_BLANK)).status).toBe(201);
});

test("idle worlds give up their threads to others, and a crowded server wakes no world only to refuse it", async () => {
  const server = await TestServer.forThisTest({ limits: { awakeWorlds: 1, occupiedWorlds: 1 } });
  const asleep = await server.create();
  await until(async () => (await (await server.get("metrics")).text()).includes('wildmere_worlds{state="awake"} 0\n'));
  await server.join((await server.create()).id);
  await expect(server.join(asleep.id)).rejects.toThrow(/already running/);
});
