/** The limits on worlds and players, with the numbers turned down. */
import { matchMaker } from "@colyseus/core";
import { expect, test } from "vitest";
import { pause, refusalOf, SMALL_BLANK, TestServer, ticksPass, until } from "../support/server-harness.ts";

test("a full server drops the longest-unused world that nobody acted in, and otherwise refuses", async () => {
  const server = await TestServer.forThisTest({ limits: { worlds: 3, safeAfterUseMs: 0 } });
  const [actedIn, older, newer] = [await server.create(), await server.create(), await server.create()];
  await server.act(actedIn);
  await server.summary(newer.id);

  const latest = await server.create();
  expect(await refusalOf(server.get(`api/worlds/${older.id}`))).toMatch(/^410 .*dropped to make room/);

  await server.act(latest);
  await server.join(newer.id);
  expect(await refusalOf(server.post("api/worlds", SMALL_BLANK))).toMatch(/^429 This server is full/);
  expect((await server.summary(actedIn.id)).counts.rabbit).toBe(3);
});

test("a full server does not drop a world whose maker may be on their way in", async () => {
  const server = await TestServer.forThisTest({ limits: { worlds: 1 } });
  await server.create();
  expect(await refusalOf(server.post("api/worlds", SMALL_BLANK))).toMatch(/^429 This server is full/);
});

test("joining several worlds at once does not get past the limit on occupied worlds", async () => {
  const server = await TestServer.forThisTest({ limits: { occupiedWorlds: 1 } });
  const worlds = await Promise.all([server.create(), server.create(), server.create()]);
  const joins = await Promise.allSettled(worlds.map(({ id }) => server.join(id)));
  expect(joins.filter(({ status }) => status === "fulfilled")).toHaveLength(1);
});

test("an unused world ends after the stated time", async () => {
  const server = await TestServer.forThisTest({ limits: { unusedWorldMs: 50, sweepEveryMs: 10 } });
  const { id } = await server.create({ ...SMALL_BLANK, visibility: "public" });
  await until(async () => (await (await server.get("api/worlds")).text()) === "[]");
  await expect(server.join(id)).rejects.toThrow(/nobody used it/);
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
