/** Public worlds: they run unwatched and across restarts, and visitors play in them on a budget. */
import sharp from "sharp";
import { expect, onTestFinished, test, vi } from "vitest";
import { PUBLIC_WORLDS } from "../../shared/content/public-worlds.ts";
import { VISITOR_MAX_POINTS } from "../../shared/content/visitors.ts";
import type { ChronicleEntry } from "../../shared/protocol/chronicle.ts";
import type { WorldListing } from "../../shared/protocol/http.ts";
import {
  keyFor,
  me,
  memoryKeyStore,
  record,
  refusalOf,
  refusalTo,
  restartableServer,
  SHRUNKEN_WORKER,
  SMALL_BLANK,
  stepIn,
  TestServer,
  until,
} from "../support/server-harness.ts";

const PUBLIC_BLANK = { ...SMALL_BLANK, visibility: "public" };
const PUBLIC_MEADOW = { preset: "meadow-small", seed: 1, visibility: "public" };
const ADD_PLANTS = { power: "add", target: "plant", x: 75, y: 75, radius: 30, count: 8 } as const;

async function listed(server: TestServer): Promise<WorldListing[]> {
  return (await (await server.get("api/worlds")).json()) as WorldListing[];
}

async function runsUnwatched(server: TestServer, id: string): Promise<number> {
  const { tick } = await server.summary(id);
  await until(async () => (await server.summary(id)).tick > tick);
  return tick;
}

test("a new server starts its own once; they run unwatched, across restarts, until the operator deletes one", async () => {
  const options = { publicWorlds: true, workerEntry: SHRUNKEN_WORKER, limits: { thumbnailFreshMs: 0 } };
  const { first, restart } = await restartableServer(options);
  const worlds = await listed(first);
  expect(worlds.map(({ name }) => name).sort()).toEqual(PUBLIC_WORLDS.map(({ name }) => name).sort());
  const [{ id }, { id: doomed }] = worlds;
  const picture = async () => Buffer.from(await (await first.get(`api/worlds/${id}/thumbnail`)).arrayBuffer());
  const firstPicture = await picture();
  expect(await sharp(firstPicture).metadata()).toMatchObject({ format: "webp", width: 480, height: 270 });
  const tickBefore = await runsUnwatched(first, id);
  await until(async () => !(await picture()).equals(firstPicture));

  const spectator = await first.join(id);
  expect(spectator.access.value).toMatchObject({ role: "spectator", denials: { stepIn: null } });
  expect(spectator.rules.value.immigration).toBe("on");
  expect((await listed(first))[0]).toMatchObject({ players: 0, spectators: 1 });
  spectator.leave();
  await first.ask(first.operatorKey, "DELETE", `api/worlds/${doomed}`);

  const second = await restart();
  expect(second.operatorKey).toBe("");
  expect((await listed(second)).map((world) => world.id)).toEqual(
    worlds.map((world) => world.id).filter((each) => each !== doomed),
  );
  expect(await runsUnwatched(second, id)).toBeGreaterThan(tickBefore);
  expect(await listed(await restart({ publicWorlds: false }))).toEqual([]);
});

test("a host makes a world public within the operator's limits, and making it private again locks it", async () => {
  const server = await TestServer.forThisTest({ limits: { publicWorlds: 1, publicSideTiles: 64 } });
  const [one, other, wide] = await Promise.all([server.create(), server.create(), server.create({ preset: "blank" })]);
  const patch = ({ id, hostKey }: typeof one, visibility: string) =>
    server.ask(hostKey, "PATCH", `api/worlds/${id}`, { visibility });
  expect(await refusalOf(patch(wide, "public"))).toMatch(/^400 .*at most 64 tiles a side/);
  expect((await patch(one, "public")).status).toBe(200);
  await runsUnwatched(server, one.id);
  expect(await refusalOf(patch(other, "public"))).toMatch(/^429 .*1 public world here/);
  expect(await refusalOf(server.post("api/worlds", PUBLIC_BLANK))).toMatch(/^429 .*1 public world here/);

  expect(await (await patch(one, "private")).json()).toMatchObject({ visibility: "private", locked: true });
  expect((await server.join(one.id)).access.value.role).toBe("spectator");
  expect((await patch(other, "public")).status).toBe(200);
  expect(await listed(server)).toMatchObject([{ id: other.id }]);
});

test("a visitor's budget is spent by socket and HTTP, survives rejoining and a restart, and refills", async () => {
  // The budget refills by the date, which stands still here.
  const now = Date.now();
  vi.spyOn(Date, "now").mockReturnValue(now);
  onTestFinished(() => void vi.restoreAllMocks());
  const { first, restart } = await restartableServer();
  const { id, hostKey } = await first.create(PUBLIC_MEADOW);
  const options = { key: keyFor("visitor"), name: "Vi", keyStore: memoryKeyStore() };
  const link = await first.join(id, options);
  expect(await refusalTo(link, () => link.act(ADD_PLANTS))).toMatch(/Step in/);
  await stepIn(link);
  expect(await refusalTo(link, () => link.controlTime({ type: "pause" }))).toMatch(/control time/);

  const acts = record(link, "act");
  link.act(ADD_PLANTS);
  await until(() => acts.length === 1);
  expect((await first.ask(options.key, "POST", `api/worlds/${id}/acts`, ADD_PLANTS)).status).toBe(200);
  const left = VISITOR_MAX_POINTS - 16;
  await until(() => link.access.value.budget?.points === left);
  expect(await refusalTo(link, () => link.act(ADD_PLANTS))).toMatch(/points/);
  expect((await first.join(id, { key: options.key })).access.value.budget?.points).toBe(left);

  const before = me(link).id;
  const second = await restart();
  await until(() => link.status.value.type === "connected" && me(link).isVisitor);
  expect([me(link).id, link.access.value.budget?.points]).toEqual([before, left]);
  expect(await refusalTo(link, () => link.act(ADD_PLANTS))).toMatch(/points/);

  vi.mocked(Date.now).mockReturnValue(now + 3_600_000);
  expect((await second.join(id, { key: options.key })).access.value.budget?.points).toBe(VISITOR_MAX_POINTS);
  await second.ask(hostKey, "PATCH", `api/worlds/${id}`, { locked: true });
  await until(() => link.access.value.role === "spectator");
});

test("a visitor who has left cannot go on acting over HTTP, out of the hosts' sight", async () => {
  const server = await TestServer.forThisTest();
  const { id } = await server.create(PUBLIC_BLANK);
  const key = keyFor("visitor");
  const link = await server.join(id, { key });
  await stepIn(link);
  link.leave();
  await until(async () => (await server.summary(id)).players === 0);
  const answer = server.ask(key, "POST", `api/worlds/${id}/acts`, ADD_PLANTS);
  expect(await refusalOf(answer)).toMatch(/^403 .*only while in the world/);
});

test("many fresh identities together cannot end a species, nor take the visitors' seats past their limit", async () => {
  const server = await TestServer.forThisTest({ limits: { visitorsPerWorld: 12, visitorActBurst: 1000 } });
  const { id, hostKey } = await server.create(PUBLIC_MEADOW);
  await server.ask(hostKey, "POST", `api/worlds/${id}/time`, { type: "pause" });
  const before = (await server.summary(id)).counts;
  const keys = Array.from({ length: 12 }, (_, troll) => keyFor(`troll${troll}`));
  await Promise.all(keys.map(async (key) => stepIn(await server.join(id, { key }))));
  const extra = await server.join(id);
  expect(await refusalTo(extra, () => extra.stepIn(true))).toMatch(/12 visitors are playing/);

  for (const target of ["wolf", "rabbit", "plant"]) {
    const sweep = { power: "remove", target, x: 75, y: 75, radius: 64 };
    await Promise.all(keys.map((key) => server.ask(key, "POST", `api/worlds/${id}/acts`, sweep)));
  }
  const after = (await server.summary(id)).counts;
  expect(after.plants).toBe(before.plants);
  expect(after.wolf).toBeGreaterThanOrEqual(before.wolf * 0.75);
  expect(after.rabbit).toBeGreaterThanOrEqual(before.rabbit * 0.75);
});

test("an extinction and the immigration that follows are in the chronicle, with who did what", async () => {
  const server = await TestServer.forThisTest();
  const rules = { ...SMALL_BLANK.rules, "start.rabbit": 5, "start.plants": 20, immigration: "on" };
  const world = await server.create({ ...SMALL_BLANK, rules });
  const link = await server.join(world.id, { name: "<b>Ada</b>" });
  link.act({ power: "remove", target: "rabbit", x: 32, y: 32, radius: 64 });
  link.controlTime({ type: "speed", speed: "fastest" });
  await until(() => link.chronicle.value.some(({ kind }) => kind === "immigration"));
  const told = link.chronicle.value.slice(0, 4);
  expect(told.map(({ kind }) => kind)).toEqual(["founding", "act", "extinction", "immigration"]);
  expect(told[1].text).toMatch(/^<b>Ada<\/b> .*5 rabbits/);
  expect(
    ((await (await server.get(`api/worlds/${world.id}/chronicle`)).json()) as ChronicleEntry[]).slice(0, 4),
  ).toEqual(told);
});
