/** A process is killed, frozen, cut off or stopped, while people play in its worlds. */
import { expect, test } from "vitest";
import { end } from "../server/durability/server-process.ts";
import {
  ADD_RABBITS,
  eventually,
  keyFor,
  me,
  record,
  SMALL_BLANK,
  TestServer,
  ticksPass,
  until,
} from "../support/server-harness.ts";
import {
  actThrough,
  expire,
  holderOf,
  listed,
  metricOf,
  proxyTo,
  reconnection,
  startPair,
  startProcess,
  through,
  withServices,
} from "./processes.ts";
import { query } from "./services.ts";

const services = withServices();
const PUBLIC_BLANK = { ...SMALL_BLANK, visibility: "public" };

/** Each act's x, with its tick. */
async function loggedActs(database: string, worldId: string): Promise<[number, number][]> {
  const rows = await query<{ json: string }>(
    database,
    `SELECT json FROM log WHERE world_id = '${worldId}' ORDER BY serial`,
  );
  return rows
    .map(({ json }) => JSON.parse(json) as { tick: number; deed: { act: { x: number } } })
    .map(({ deed, tick }) => [deed.act.x, tick]);
}

test("after kill -9 a public world resumes by itself, players come back, and no acknowledged act is lost", async () => {
  const flags = await services.newFlags();
  const [doomed, survivor] = await startPair(flags, { leaseMs: 10_000 });
  const [unwatched, played] = [await doomed.api.create(PUBLIC_BLANK), await doomed.api.create()];
  const balancer = await proxyTo(doomed.api.root.port, survivor.api.root.port);
  const front = new TestServer(new URL(`http://127.0.0.1:${balancer.port}/`), () => Promise.resolve());
  const links = [
    await front.join(played.id, { key: played.hostKey }),
    await survivor.api.join(played.id, { key: keyFor("bo") }),
  ];
  await until(() => links.every(me));
  const before = links.map((link) => ({ id: me(link).id, role: me(link).role }));

  // Acts come by socket and by HTTP until the very moment of the kill.
  const heard = record(links[0], "act");
  const answered: [number, number][] = [];
  const back = Promise.all(links.map(reconnection));
  const killed = until(() => answered.length > 5 && heard.length > 10).then(() => end(doomed));
  for (let x = 10; doomed.child.signalCode === null; x += 1 / 64) {
    const wall = { power: "add", target: "plant", y: 30, radius: 2, count: 1 } as const;
    links[1].act({ ...wall, x: x + 1 / 128 });
    const answer = await survivor.api.act(played, { ...wall, x });
    const { tick } = (await answer.json()) as { tick: number };
    if (answer.ok) answered.push([x, tick]);
  }
  await killed;
  await back;

  const acknowledged = [...answered, ...heard.map(({ x, tick }) => [x, tick])];
  expect(await loggedActs(flags.database, played.id)).toEqual(expect.arrayContaining(acknowledged));
  const lastTick = Math.max(...acknowledged.map(([, tick]) => tick));
  expect((await survivor.api.download(played.id)).tick).toBeGreaterThanOrEqual(lastTick);
  await until(() => links.every(me));
  expect(links.map(me)).toMatchObject(before);
  await actThrough(links[1]);
  await until(async () => (await metricOf(survivor, 'worlds{state="public"}')) === 1);
  const { tick } = await survivor.api.summary(unwatched.id);
  await until(async () => (await survivor.api.summary(unwatched.id)).tick > tick);
  expect([await metricOf(survivor, "evictions_total"), await metricOf(survivor, "processes")]).toEqual([1, 1]);
});

test("a process that wakes after losing its lease stores nothing, stops playing, and sends its players on", async () => {
  const flags = await services.newFlags();
  const [sleeper, other] = await startPair(flags);
  const world = await sleeper.api.create(PUBLIC_BLANK);
  const [stranded, tunnelled] = [
    await sleeper.api.join(world.id, { key: world.hostKey }),
    await other.api.join(world.id, { key: world.hostKey }),
  ];
  await actThrough(stranded);
  const [strandedIsBack, tunnelledIsBack] = [stranded, tunnelled].map(reconnection);

  sleeper.child.kill("SIGSTOP");
  const hanging = other.api.act(world, { ...ADD_RABBITS, x: 41 });
  stranded.act({ ...ADD_RABBITS, x: 40 });
  await until(async () => (await metricOf(other, 'relayed_total{kind="request"}')) === 2);
  await until(async () => {
    await expire(flags.database, sleeper);
    return (await holderOf(flags.database, world.id)) === other.api.root.origin;
  });
  expect((await hanging).status).toBe(503);
  await tunnelledIsBack;
  await actThrough(tunnelled);

  sleeper.child.kill("SIGCONT");
  await strandedIsBack;
  await actThrough(stranded);
  // The request that hung was never acknowledged, so it may be passed on after all.
  const acts = (await loggedActs(flags.database, world.id)).map(([x]) => x).filter((x) => x !== 41);
  expect(acts).toEqual([ADD_RABBITS.x, ADD_RABBITS.x, ADD_RABBITS.x]);
  expect([await metricOf(sleeper, "leases_lost_total"), await metricOf(sleeper, 'worlds{state="open"}')]).toEqual([
    1, 0,
  ]);
  await ticksPass(await other.api.join((await sleeper.api.create()).id), 1);
});

test("a process that does not yet know of its loss acknowledges no change of any kind", async () => {
  const flags = await services.newFlags();
  const unaware = await startProcess(flags, { renewLeasesMs: 600_000, sweepEveryMs: 600_000 });
  const changes = [
    ["POST", "/acts", ADD_RABBITS],
    ["POST", "/time", { type: "pause" }],
    ["POST", "/rules", { immigration: "on" }],
    ["POST", "/rewinds", { before: 1 }],
    ["POST", "/repairs", { without: 1 }],
    ["PATCH", "", { name: "Stale" }],
    ["DELETE", "", undefined],
  ] as const;
  for (const [method, rest, body] of changes) {
    const world = await unaware.api.create();
    await unaware.api.act(world);
    const stored = `SELECT json FROM worlds WHERE id = '${world.id}'`;
    await query(flags.database, `DELETE FROM leases WHERE world_id = '${world.id}'`);
    const before = await query(flags.database, stored);
    const answer = await unaware.api.ask(world.hostKey, method, `api/worlds/${world.id}${rest}`, body);
    expect([method, rest, answer.status, await query(flags.database, stored)]).toEqual([method, rest, 503, before]);
  }
});

test("a process that is cut off from the database alone hears of its eviction, and lets its players go", async () => {
  const flags = await services.newFlags();
  const wire = await proxyTo(services.postgres.port);
  const [cutOff, other] = await Promise.all([
    startProcess({ ...flags, database: through(flags.database, wire) }, { leaseMs: 5000 }),
    startProcess(flags),
  ]);
  const world = await cutOff.api.create(PUBLIC_BLANK);
  const link = await cutOff.api.join(world.id, { key: world.hostKey });
  const back = reconnection(link);
  wire.cut(true);
  await until(() => link.status.value.type === "reconnecting");
  await until(async () => (await holderOf(flags.database, world.id)) === other.api.root.origin);
  wire.cut(false);
  await back;
  await actThrough(link);
  expect(await metricOf(cutOff, 'worlds{state="open"}')).toBe(0);
});

test("a clean stop hands its worlds over with no tick lost", async () => {
  const flags = await services.newFlags();
  const leaver = await startProcess(flags);
  const worlds = await Promise.all([1, 2, 3, 4].map(() => leaver.api.create(PUBLIC_BLANK)));
  const heirs = await startPair(flags);
  const link = await heirs[0].api.join(worlds[0].id);
  await ticksPass(link, 3);
  const [back, seenTick] = [reconnection(link), link.clock.value.tick];
  expect((await end(leaver, "SIGTERM")).code).toBe(0);
  const [{ tick }] = await query<{ tick: string }>(
    flags.database,
    `SELECT MAX(tick) AS tick FROM checkpoints WHERE world_id = '${worlds[0].id}'`,
  );
  expect(Number(tick)).toBeGreaterThanOrEqual(seenTick);
  await back;
  await eventually(async () => {
    const held = await Promise.all(heirs.map((heir) => metricOf(heir, 'worlds{state="public"}')));
    expect(held[0] + held[1]).toBe(4);
  });
  expect(await listed(heirs[1])).toHaveLength(4);
});
