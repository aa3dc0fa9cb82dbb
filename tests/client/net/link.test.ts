/** The client's link, against the real server. */
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { requestWorld } from "../../../client/net/api.ts";
import type { WorldLink } from "../../../client/net/world-link.ts";
import type { TargetKey } from "../../../shared/content/powers.ts";
import {
  ADD_RABBITS,
  ALL_FOUR_CHUNKS,
  animalsSeenBy,
  eventually,
  pause,
  record,
  SMALL_BLANK,
  TestServer,
  ticksPass,
  until,
} from "../../support/server-harness.ts";

let server: TestServer;

beforeAll(async () => {
  server = await TestServer.start();
});
afterEach(() => server.deleteWorlds());
afterAll(() => server.stop());

async function twoPlayers(): Promise<[WorldLink, WorldLink]> {
  const { id } = await requestWorld(server.root, SMALL_BLANK);
  const links: [WorldLink, WorldLink] = [await server.join(id), await server.join(id)];
  for (const link of links) link.viewChunks(ALL_FOUR_CHUNKS);
  await until(() => links.every(({ chunks }) => chunks.size === 4));
  return links;
}

test("one player uses each of the eight powers while paused, and the other sees each result", async () => {
  const [actor, other] = await twoPlayers();
  await pause(actor);
  const [ownActs, seenActs] = [record(actor, "act"), record(other, "act")];
  const isWet = (depth: number): boolean => depth > 0;
  const sightings: Record<TargetKey, () => boolean[]> = {
    plant: () => [other.chunks.get(0)!.plants.length > 0, other.overview.plants.length > 0],
    water: () =>
      [other.chunks.get(0)!.ground, other.overview.ground.get(0)!].map(({ waterDepth }) => waterDepth.some(isWet)),
    rabbit: () => [animalsSeenBy(other), other.overview.animals].map((seen) => seen.some(({ kind }) => kind === 0)),
    wolf: () => [animalsSeenBy(other), other.overview.animals].map((seen) => seen.some(({ kind }) => kind === 1)),
  };

  for (const [target, isSeen] of Object.entries(sightings) as [TargetKey, () => boolean[]][]) {
    actor.act({ power: "add", target, x: 16, y: 16, radius: 5 });
    await until(() => isSeen().every(Boolean));
    actor.act({ power: "remove", target, x: 16, y: 16, radius: 12 });
    await until(() => !isSeen().some(Boolean));
  }
  await until(() => seenActs.length === 8 && ownActs.length === 8);
  const { tick } = actor.clock.value;
  for (const act of seenActs) expect(act).toMatchObject({ tick, playerName: "Player 1", isMine: false });
  for (const act of ownActs) expect(act.isMine).toBe(true);
});

test("a part that has not changed stays the same object", async () => {
  const [link] = await twoPlayers();
  const [touched, untouched, { ground }] = [link.chunks.get(0)!, link.chunks.get(3), link.overview];
  link.act(ADD_RABBITS);
  await until(() => link.chunks.get(0)!.animals.length > 0);
  expect(link.chunks.get(0)!.ground).toBe(touched.ground);
  expect(link.chunks.get(0)!.plants).toBe(touched.plants);
  expect(link.chunks.get(3)).toBe(untouched);
  expect(link.overview.ground).toBe(ground);
});

test("time is shared: pause, step, and patches at a steady rate however fast it runs", async () => {
  const [one, other] = await twoPlayers();
  await pause(one);
  const { tick } = one.clock.value;
  for (let steps = 0; steps < 3; steps++) one.controlTime({ type: "step" });
  await eventually(() =>
    expect(other.clock.value).toEqual({ tick: tick + 3, paused: true, speed: 1, measuredSpeed: 0 }),
  );
  expect(await server.summary(one.info.id)).toMatchObject({ tick: tick + 3, paused: true, players: 2 });

  other.controlTime({ type: "speed", speed: "fastest" });
  await until(() => one.clock.value.speed === "fastest");
  const [patches, startMs] = [record(one, "patch"), performance.now()];
  one.act(ADD_RABBITS);
  const acts = record(one, "act");
  await until(() => patches.length >= 8 && acts.length === 1);
  expect((performance.now() - startMs) / patches.length).toBeGreaterThan(60);
  expect(one.clock.value.measuredSpeed).toBeGreaterThan(1);
  await pause(one);
  await eventually(() => expect(one.history.value.at(-1)?.day).toBeGreaterThan(0));
});

test("a world stops when its last player leaves", async () => {
  const [[one, other], [elsewhere]] = await Promise.all([twoPlayers(), twoPlayers()]);
  one.leave();
  other.leave();
  await until(async () => (await server.summary(one.info.id)).players === 0);
  await ticksPass(elsewhere, 2);
  const { tick } = await server.summary(one.info.id);
  await ticksPass(elsewhere, 3);
  expect((await server.summary(one.info.id)).tick).toBe(tick);
});

test("the inspector fills while paused, and follows what happens to its animal", async () => {
  const [link] = await twoPlayers();
  await pause(link);
  link.act(ADD_RABBITS);
  const { id } = await until(() => animalsSeenBy(link)[0]);
  link.select({ type: "animal", id });
  expect(await until(() => link.inspection.value)).toMatchObject({ type: "animal", id, species: "rabbit" });

  link.act({ power: "remove", target: "rabbit", x: 16, y: 16, radius: 10 });
  await until(() => link.inspection.value?.type === "gone");
  link.select({ type: "ground", x: 3.5, y: 4.5 });
  expect(link.inspection.value).toBeNull();
  await until(() => link.inspection.value?.type === "ground");
});

test("an extinction is announced to everyone", async () => {
  const [one, other] = await twoPlayers();
  const events = record(other, "event");
  one.act({ ...ADD_RABBITS, target: "wolf" });
  one.controlTime({ type: "speed", speed: "fastest" });
  expect(await until(() => events[0])).toMatchObject({ type: "extinction", species: "wolf" });
});

test("names are cleaned but stay text, and cursors are shared", async () => {
  const [one, other] = await twoPlayers();
  expect(other.players.value).toMatchObject([
    { name: "Player 1", seat: 0, isMe: false, connected: true, cursor: null },
    { name: "Player 2", seat: 1, isMe: true },
  ]);
  const seen = (): object => other.players.value[0];

  one.rename(`\u202e<b>\u0000Ada</b>\n${"x".repeat(50_000)}`);
  const cursor = { x: 10.5, y: 20.25, brush: { power: "remove", target: "wolf", radius: 3 } } as const;
  for (let x = 0; x < 5000; x++) one.moveCursor({ x: x % 64, y: 1, brush: null });
  one.moveCursor(cursor);
  await eventually(() => expect(seen()).toMatchObject({ name: `<b>Ada</b> ${"x".repeat(13)}`, cursor }));

  one.rename(" \u200b ");
  one.moveCursor(null);
  await eventually(() => expect(seen()).toMatchObject({ name: "Player 1", cursor: null }));
});

test("failures have messages that are fit to show", async () => {
  await expect(requestWorld(server.root, { preset: "moon" })).rejects.toThrow(/^There is no preset "moon"/);
  await expect(server.join("nowhere")).rejects.toThrow(/^There is no world "nowhere"/);

  const stopping = await TestServer.start();
  const link = await stopping.join((await stopping.create()).id);
  await stopping.stop();
  await eventually(() => expect(link.status.value).toEqual({ type: "reconnecting" }));
  await expect(requestWorld(stopping.root, SMALL_BLANK)).rejects.toThrow(/^The server cannot be reached/);
});

test("the climate reaches everybody, a late joiner too, and its map comes again only after a refresh", async () => {
  const rules = { ...SMALL_BLANK.rules, climate: "on" } as const;
  const { id, hostKey } = await server.create({ ...SMALL_BLANK, rules });
  const host = await server.join(id, { key: hostKey });
  const first = host.climate.value!.map;
  host.act({ power: "add", target: "rain", x: 16, y: 16, radius: 5 });
  await until(() => host.climate.value!.spells.length === 1);
  expect(host.climate.value!.map).toBe(first);

  host.changeRules({ "climate.tilt": 40 });
  host.controlTime({ type: "speed", speed: "fastest" });
  await until(() => host.climate.value!.map !== first);
  expect((await server.join(id)).climate.value).toMatchObject({
    tilt: 40,
    refresh: null,
    map: host.climate.value!.map,
  });
  await pause(host);
  expect(host.chronicle.value.map(({ text }) => text)).toEqual(
    expect.arrayContaining(["Player 1 called a spell of rain.", "Player 1 tilted the planet's axis to 40°."]),
  );
});
