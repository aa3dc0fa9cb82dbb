/** Coming back as the same player. Every link here goes through a reverse proxy with a path prefix. */
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import type { WorldLink } from "../../../client/net/world-link.ts";
import type { CreatedWorld } from "../../../shared/protocol/http.ts";
import {
  ADD_RABBITS,
  ALL_FOUR_CHUNKS,
  animalsSeenBy,
  eventually,
  keyFor,
  me,
  memoryKeyStore,
  record,
  TestServer,
  until,
} from "../../support/server-harness.ts";
import { startProxy, type Proxy } from "../../support/server-proxy.ts";

let server: TestServer;

beforeAll(async () => {
  server = await TestServer.start({ limits: { absentPlayerMs: 1500 } });
});
afterEach(() => server.deleteWorlds());
afterAll(() => server.stop());

/** The friend holds seat 0, and is connected directly. */
async function setUp(): Promise<{ proxy: Proxy; proxied: TestServer; world: CreatedWorld; friend: WorldLink }> {
  const proxy = await startProxy(server.root);
  const proxied = new TestServer(proxy.root, server.stop);
  const world = await proxied.create();
  return { proxy, proxied, world, friend: await server.join(world.id) };
}

test.each([false, true])("a dropped socket gives the same player back (server unaware: %s)", async (serverUnaware) => {
  const { proxy, proxied, world, friend } = await setUp();
  const link = await proxied.join(world.id, { name: "Ada" });
  link.viewChunks(ALL_FOUR_CHUNKS);
  link.select({ type: "ground", x: 48, y: 48 });
  await until(() => link.chunks.size === 4);
  const [before, { ground }, refusals] = [me(link), link.chunks.get(0)!, record(link, "refusal")];

  proxy.isDown = true;
  proxy.cutSockets({ serverUnaware });
  await until(() => link.status.value.type === "reconnecting");
  link.act(ADD_RABBITS);
  expect(refusals).toEqual([expect.stringMatching(/Not connected/)]);
  await server.act(world, { ...ADD_RABBITS, count: 5 });
  await server.act(world, { power: "add", target: "water", x: 56, y: 56, radius: 4 });
  proxy.isDown = false;

  await until(() => link.status.value.type === "connected");
  expect(me(link)).toEqual(before);
  await until(() => animalsSeenBy(link).length === 5);
  expect(link.chunks.get(0)!.ground).toBe(ground);
  await eventually(() => expect(friend.players.value).toMatchObject([{ seat: 0 }, { name: "Ada", connected: true }]));
});

test("a refresh gives the same player back, even long after they left the list", async () => {
  const { proxy, proxied, world, friend } = await setUp();
  const keyStore = memoryKeyStore();
  const page = await proxied.join(world.id, { keyStore });
  page.rename("Ada");
  await until(() => me(page).name === "Ada");

  proxy.cutSockets();
  page.leave();
  await until(() => friend.players.value[1]?.connected === false);
  await until(() => friend.players.value.length === 1);
  expect(me(await proxied.join(world.id, { keyStore }))).toEqual(me(page));
});

test("a lone player's refresh, which empties the room, gives the same player and the whole world back", async () => {
  const { proxy, proxied, world, friend } = await setUp();
  const keyStore = memoryKeyStore();
  const page = await proxied.join(world.id, { name: "Ada", keyStore });
  friend.leave();
  proxy.cutSockets();
  page.leave();
  await until(async () => (await server.summary(world.id)).players === 0);

  const refreshed = await proxied.join(world.id, { keyStore });
  expect(refreshed.players.value).toEqual([me(page)]);
  expect(refreshed.overview.ground.size).toBe(4);
  expect(refreshed.history.value[0].day).toBe(0);
});

test("a new tab, a duplicated tab and a made-up key are each a new player", async () => {
  const { proxied, world } = await setUp();
  const keyStore = memoryKeyStore();
  const original = await proxied.join(world.id, { keyStore });
  const stores = [memoryKeyStore(), memoryKeyStore(keyStore.read()), memoryKeyStore("made-up", true)];
  const seats = [];
  for (const store of stores) seats.push(me(await proxied.join(world.id, { keyStore: store }))?.seat);
  expect(seats).toEqual([2, 3, 4]);
  expect(original.status.value.type).toBe("connected");
});

test("when a reloaded tab takes a player from a live one, the two end up as two players", async () => {
  const { proxied, world, friend } = await setUp();
  const keyStore = memoryKeyStore();
  const original = await proxied.join(world.id, { keyStore });
  const before = me(original);
  const reloaded = await proxied.join(world.id, { keyStore: memoryKeyStore(keyStore.read(), true) });

  await until(() => me(original)?.seat === 2);
  expect(me(reloaded)).toEqual(before);
  await eventually(() => expect(friend.players.value.map(({ connected }) => connected)).toEqual([true, true, true]));
});

test("a link that comes back to a server without its world ends, and says why", async () => {
  const first = await TestServer.start();
  const proxy = await startProxy(first.root);
  const link = await new TestServer(proxy.root, first.stop).join((await first.create()).id);
  proxy.isDown = true;
  proxy.cutSockets();
  await first.stop();
  await TestServer.forThisTest({ port: Number(first.root.port) });
  proxy.isDown = false;
  await eventually(() =>
    expect(link.status.value).toEqual({ type: "ended", reason: expect.stringMatching(/no world/) }),
  );
});

test.each(["host", "spectator"] as const)(
  "a dropped socket, a refresh and a long absence each leave a %s one",
  async (to) => {
    const { proxy, proxied, world, friend } = await setUp();
    const options = { name: "Ada", key: keyFor("ada"), keyStore: memoryKeyStore() };
    const link = await proxied.join(world.id, options);
    await server.ask(world.hostKey, "POST", `api/worlds/${world.id}/appointments`, { memberId: me(link).memberId, to });
    await until(() => me(link).role === to);
    const [before, firstKey] = [me(link), options.keyStore.read()];

    proxy.cutSockets();
    await until(() => link.status.value.type === "reconnecting");
    await until(() => link.status.value.type === "connected");
    expect([me(link), link.access.value.role]).toEqual([before, to]);

    const refreshed = await proxied.join(world.id, { ...options, keyStore: memoryKeyStore(firstKey, true) });
    link.leave();
    expect(me(refreshed)).toEqual(before);

    refreshed.leave();
    await until(() => friend.players.value.length === 1);
    const stale = memoryKeyStore(firstKey);
    expect(me(await proxied.join(world.id, { ...options, keyStore: stale }))).toEqual(before);
  },
);
