/** A key's own worlds: listed, renamed, asleep and woken, downloaded, uploaded and deleted. */
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { WORLD_WORKER } from "../../server/host/world-thread.ts";
import { MAX_UPLOAD_BYTES } from "../../shared/content/limits.ts";
import type { CreatedWorld } from "../../shared/protocol/http.ts";
import { findPreset } from "../../shared/protocol/rules.ts";
import { createWorld, hashWorld, saveWorld } from "../../shared/sim/index.ts";
import {
  allAsleep,
  keyFor,
  refusalOf,
  restartableServer,
  SLEEPY,
  SMALL_BLANK,
  TestServer,
  ticksPass,
} from "../support/server-harness.ts";

const [ADA, BEN] = [keyFor("ada"), keyFor("ben")];

async function worldsOf(server: TestServer, key: string): Promise<unknown> {
  return (await server.ask(key, "GET", "api/me/worlds")).json();
}

test("a key lists, renames and deletes its worlds; a friend's can only be taken off the list", async () => {
  const { first, restart } = await restartableServer({ workerEntry: WORLD_WORKER });
  const [own, shared] = [await first.create(SMALL_BLANK, ADA), await first.create(SMALL_BLANK, BEN)];
  (await first.join(shared.id, { key: ADA })).leave();
  const name = `Robert'); DROP TABLE worlds; <i>"é"</i>`;
  expect((await first.ask(ADA, "PATCH", `api/worlds/${own.id}`, { name })).status).toBe(200);
  expect(await refusalOf(first.ask(ADA, "PATCH", `api/worlds/${own.id}`, { name: " " }))).toMatch(/^400 .*can be seen/);

  const server = await restart();
  expect(await worldsOf(server, ADA)).toMatchObject([
    { id: shared.id, role: "player", isOwner: false },
    { id: own.id, name, role: "host", isOwner: true, visibility: "private" },
  ]);
  expect(await worldsOf(server, own.hostKey)).toMatchObject([{ id: own.id, isOwner: true }]);
  expect(await worldsOf(server, keyFor("nobody"))).toEqual([]);
  expect(await refusalOf(server.ask("guessable", "GET", "api/me/worlds"))).toMatch(/^400 A key must be 20 to 64/);
  expect((await server.get(`api/worlds/${own.id}/thumbnail`)).headers.get("Content-Type")).toBe("image/webp");

  expect((await server.ask(ADA, "DELETE", `api/worlds/${shared.id}`)).status).toBe(403);
  expect((await server.ask(ADA, "DELETE", `api/me/worlds/${shared.id}`)).status).toBe(200);
  expect((await server.ask(ADA, "DELETE", `api/worlds/${own.id}`)).status).toBe(200);
  expect(await worldsOf(server, ADA)).toEqual([]);
  expect(await worldsOf(server, BEN)).toMatchObject([{ id: shared.id }]);
  expect((await server.get(`api/worlds/${own.id}/thumbnail`)).status).toBe(404);
});

test("a private world sleeps when empty, takes acts while asleep, and wakes by its link where it was", async () => {
  const server = await TestServer.forThisTest({ limits: SLEEPY });
  const world = await server.create();
  const link = await server.join(world.id);
  await ticksPass(link, 3);
  link.leave();
  await allAsleep(server);
  const { tick } = await server.summary(world.id);
  expect(tick).toBeGreaterThanOrEqual(link.clock.value.tick);

  await allAsleep(server);
  expect(await (await server.act(world)).json()).toEqual({ changed: 3, tick });
  await allAsleep(server);
  expect(await server.summary(world.id)).toMatchObject({ tick, paused: false, counts: { rabbit: 3 } });
  const woken = await server.join(world.id);
  expect(woken.counts.value.rabbit).toBe(3);
  await ticksPass(woken, 1);
});

test("a download uploads as an equal, private world; a bad file is refused by its cause and makes nothing", async () => {
  const server = await TestServer.forThisTest();
  const world = await server.create({ preset: "meadow-small", seed: 3, name: "Über/pond" });
  await server.act(world, { power: "add", target: "water", x: 60, y: 60, radius: 5 });
  const download = await server.get(`api/worlds/${world.id}/save`);
  expect(download.headers.get("Content-Disposition")).toMatch(/ber.{1,3}pond-day-0\.wildmere/);
  const save = new Uint8Array(await download.arrayBuffer());
  const upload = (file: Uint8Array) => server.ask(ADA, "POST", "api/uploads?name=Copy", file);
  const copy = (await (await upload(save)).json()) as CreatedWorld;
  expect(hashWorld(await server.download(copy.id))).toBe(hashWorld(await server.download(world.id)));

  const withNumberAt = (at: number, value: number): Uint8Array => {
    const file = save.slice();
    new DataView(file.buffer).setUint32(at, value, true);
    return file;
  };
  // A save is refused by the side that it states, before its land is read. Making such land takes seconds.
  const small = createWorld({ preset: findPreset("blank"), seed: 1, rules: { "world.side": 32 } });
  const wide = { ...small, rules: { ...small.rules, "world.side": 1025 } };
  const bomb = gzipSync(new Uint8Array(MAX_UPLOAD_BYTES + 1));
  const cases: [() => Promise<Response>, RegExp][] = [
    [() => upload(save.subarray(0, save.length / 2)), /^400 .*truncated/],
    [() => upload(new TextEncoder().encode("%PDF-1.7 and so on")), /^400 .*not a Wildmere save/],
    [() => upload(withNumberAt(8, 999)), /^400 .*newer Wildmere/],
    [() => upload(withNumberAt(12, 500_000_000)), /^400 .*too large/],
    [() => upload(saveWorld(wide)), /^400 .*too large.*limit here is 1024/],
    [() => upload(new Uint8Array(MAX_UPLOAD_BYTES + 1)), /^413 .*64 MB/],
    [
      () => server.get("api/uploads", { method: "POST", headers: { "Content-Encoding": "gzip" }, body: bomb }),
      /^413 .*64 MB/,
    ],
  ];
  for (const [send, reason] of cases) expect(await refusalOf(send())).toMatch(reason);
  expect(await worldsOf(server, ADA)).toMatchObject([
    { id: copy.id, name: "Copy", visibility: "private", isOwner: true },
  ]);
  expect(await (await server.get("metrics")).text()).toContain('wildmere_worlds{state="stored"} 2\n');
});
