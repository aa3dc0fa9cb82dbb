/** Two processes with default settings, on PostgreSQL and Redis: what a relayed socket costs, and how soon a dead process's worlds resume. */
import { setTimeout as sleep } from "node:timers/promises";
import { range } from "d3-array";
import { requestPublicWorlds, requestSummary, requestWorld } from "../../client/net/api.ts";
import { openWorldLink } from "../../client/net/link.ts";
import type { WorldLink } from "../../client/net/world-link.ts";
import { Postgres, query, Redis } from "../cluster/services.ts";
import { startTcpProxy } from "../cluster/tcp-proxy.ts";
import { launch, linkOf, type Launched } from "../support/server.ts";
import { joinBare } from "./served/bare-client.ts";
import { verdict } from "./served/figures.ts";
import { busiestPlace, USUAL_ZOOM, viewsOf } from "./served/views.ts";

const GOAL_SECONDS = 30;
const PLAYERS = 4;
const RELAYED = 60;
const SAMPLE_MS = 5000;
const ACT_EVERY_MS = 500;
const LONGEST_WAIT_MS = 90_000;

type Server = Launched & { root: URL };

const endings: (() => unknown)[] = [];

async function start(flags: string[]): Promise<Server> {
  const launched = launch(["serve", "--port", "0", ...flags]);
  endings.push(() => launched.child.kill("SIGKILL"));
  return { ...launched, root: new URL(await linkOf(launched)) };
}

async function metricOf({ root }: Server, name: string): Promise<number> {
  const lines = (await (await fetch(new URL("metrics", root))).text()).split("\n");
  return Number(lines.find((line) => line.startsWith(`${name} `))?.split(" ")[1]);
}

async function secondsUntil(isDone: () => boolean | Promise<boolean>): Promise<number> {
  const startMs = performance.now();
  while (!(await isDone())) {
    if (performance.now() - startMs > LONGEST_WAIT_MS) return Infinity;
    await sleep(100);
  }
  return (performance.now() - startMs) / 1000;
}

async function shareOfCore(server: Server): Promise<number> {
  const read = (): Promise<number> => metricOf(server, "process_cpu_seconds_total");
  const [before, startMs] = [await read(), performance.now()];
  await sleep(SAMPLE_MS);
  return ((await read()) - before) / ((performance.now() - startMs) / 1000);
}

/** `relay` has no world of its own. */
async function measureRelay(relay: Server, link: WorldLink): Promise<void> {
  const idle = await shareOfCore(relay);
  const view = viewsOf(link)(busiestPlace(link), USUAL_ZOOM);
  const rooms = await Promise.all(range(RELAYED).map(() => joinBare(relay.root, link.info.id, view)));
  const fromTick = link.clock.value.tick;
  const busy = await shareOfCore(relay);
  const rate = ((link.clock.value.tick - fromTick) * 1000) / SAMPLE_MS;
  console.log(
    `  Relaying ${RELAYED} sockets: ${(100 * (busy - idle)).toFixed(1)}% of a core, at ${rate.toFixed(1)} ticks a second`,
  );
  await Promise.all(rooms.map((room) => room.leave()));
}

/** Acts without a pause. Gives the x of each act that has been acknowledged, which no two share. */
function keepActing(link: WorldLink, index: number): number[] {
  const acknowledged: number[] = [];
  let x = 20 + index * 20;
  link.on("act", (act) => act.isMine && acknowledged.push(act.x));
  const timer = setInterval(
    () => link.act({ power: "add", target: "plant", x: (x += 1 / 64), y: 100, radius: 2, count: 1 }),
    ACT_EVERY_MS,
  );
  endings.push(
    () => clearInterval(timer),
    () => link.leave(),
  );
  return acknowledged;
}

async function measureLoss(title: string, heir: Server, links: WorldLink[], acts: number[][]): Promise<number> {
  const worlds = await requestPublicWorlds(heir.root);
  const runs = async (id: string): Promise<boolean> => {
    const tick = async (): Promise<number> => (await requestSummary(heir.root, id, "")).tick;
    return (await tick()) < (await sleep(200).then(tick));
  };
  const resumed = secondsUntil(
    async () =>
      (await metricOf(heir, 'wildmere_worlds{state="public"}')) === worlds.length &&
      (await Promise.all(worlds.map(({ id }) => runs(id)))).every(Boolean),
  );
  const comebacks = links.map(async (link, index) => {
    const dropped = await secondsUntil(() => link.status.value.type === "reconnecting");
    const before = acts[index].length;
    return dropped + (await secondsUntil(() => acts[index].length > before));
  });
  const [running, playing] = [await resumed, Math.max(...(await Promise.all(comebacks)))];
  console.log(
    `  ${title}: ${worlds.length} public worlds run after ${running.toFixed(1)} s, and ${PLAYERS} players act after ${playing.toFixed(1)} s`,
  );
  return Math.max(running, playing);
}

async function main(): Promise<boolean> {
  console.log("Two processes on PostgreSQL and Redis, the first with every world");
  const postgres = await Postgres.create();
  endings.push(() => postgres.remove());
  const redis = await Redis.create();
  endings.push(() => redis.remove());
  const database = await postgres.newDatabase();
  const flags = ["--database", database, "--redis", redis.url];
  const first = await start(flags);
  const second = await start(flags);
  const { id, hostKey } = await requestWorld(first.root, { preset: "valley", seed: 1 });
  const ports = [first, second].map(({ root }) => Number(root.port));
  const balancer = await startTcpProxy(ports);
  endings.push(() => balancer.close());
  const front = new URL(`http://127.0.0.1:${balancer.port}/`);
  const links = await Promise.all(
    range(PLAYERS).map((index) => openWorldLink(front, id, { key: index === 0 ? hostKey : undefined })),
  );
  const acts = links.map(keepActing);
  await measureRelay(second, links[0]);
  const writes = (part: string): Promise<number> => metricOf(first, `wildmere_store_write_seconds_${part}`);
  const [count, seconds] = [await writes("count"), await writes("sum")];
  console.log(`  A write to PostgreSQL: ${((1000 * seconds) / count).toFixed(1)} ms on average, over ${count}`);

  first.child.kill("SIGKILL");
  const afterKill = await measureLoss("kill -9", second, links, acts);
  const third = await start(flags);
  // As a balancer's health check would.
  ports.splice(0, 2, Number(third.root.port));
  second.child.kill("SIGSTOP");
  const afterFreeze = await measureLoss("SIGSTOP", third, links, acts);

  const acknowledged = acts.flat();
  const rows = await query<{ json: string }>(database, `SELECT json FROM log WHERE world_id = '${id}'`);
  const logged = new Set(rows.map(({ json }) => (JSON.parse(json) as { deed: { act: { x: number } } }).deed.act.x));
  const lost = acknowledged.filter((x) => !logged.has(x)).length;
  console.log(`  Lost: ${lost} of ${acknowledged.length} acknowledged acts`);
  return verdict(
    `back within ${GOAL_SECONDS} s with no act lost`,
    Math.max(afterKill, afterFreeze) <= GOAL_SECONDS && lost === 0,
  );
}

async function endAll(): Promise<void> {
  for (const end of endings.splice(0).reverse()) await end();
}

for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => void endAll().then(() => process.exit(1)));
// The SDK reports each socket that drops.
console.warn = (): void => undefined;
let isMet = false;
try {
  isMet = await main();
} finally {
  await endAll();
}
// A socket to the frozen process may still be waiting to close.
process.exit(isMet ? 0 : 1);
