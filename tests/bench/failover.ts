/** Two processes with default settings, on PostgreSQL and Redis: how soon a dead process's worlds resume. */
import { setTimeout as sleep } from "node:timers/promises";
import { range } from "d3-array";
import { requestPublicWorlds, requestSummary, requestWorld } from "../../client/net/api.ts";
import { openWorldLink } from "../../client/net/link.ts";
import type { WorldLink } from "../../client/net/world-link.ts";
import { query } from "../cluster/services.ts";
import { startTcpProxy } from "../cluster/tcp-proxy.ts";
import { endings, metricOf, runAndExit, start, startServices, type Server } from "./cluster.ts";
import { verdict } from "./served/figures.ts";

const GOAL_SECONDS = 30;
const PLAYERS = 4;
const PLAY_MS = 10_000;
const ACT_EVERY_MS = 500;
const LONGEST_WAIT_MS = 90_000;

async function secondsUntil(isDone: () => boolean | Promise<boolean>): Promise<number> {
  const startMs = performance.now();
  while (!(await isDone())) {
    if (performance.now() - startMs > LONGEST_WAIT_MS) return Infinity;
    await sleep(100);
  }
  return (performance.now() - startMs) / 1000;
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

async function measureLoss(
  title: string,
  heir: Server,
  links: WorldLink[],
  acts: number[][],
): Promise<{ running: number; playing: number }> {
  const worlds = await requestPublicWorlds(heir.root);
  const runs = async (id: string): Promise<boolean> => {
    const tick = async (): Promise<number> => (await requestSummary(heir.root, id, "")).tick;
    return (await tick()) < (await sleep(200).then(tick));
  };
  const cpuSeconds = (): Promise<number> => metricOf(heir, "process_cpu_seconds_total");
  const cpuBefore = await cpuSeconds();
  const evicted = secondsUntil(async () => (await metricOf(heir, "wildmere_evictions_total")) > 0);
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
  const running = await resumed;
  const work = (await cpuSeconds()) - cpuBefore;
  const playing = Math.max(...(await Promise.all(comebacks)));
  console.log(
    `  ${title}: ${worlds.length} public worlds run after ${running.toFixed(1)} s, and ${PLAYERS} players act after ${playing.toFixed(1)} s`,
  );
  console.log(
    `    The leases were free after ${(await evicted).toFixed(1)} s, and the heir took ${work.toFixed(1)} s of CPU time`,
  );
  return { running, playing };
}

async function main(): Promise<boolean> {
  console.log("Two processes on PostgreSQL and Redis, the first with every world");
  const { database, flags } = await startServices();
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
  await sleep(PLAY_MS);
  const writes = (part: string): Promise<number> => metricOf(first, `wildmere_store_write_seconds_${part}`);
  const [count, seconds] = [await writes("count"), await writes("sum")];
  console.log(`  A write to PostgreSQL: ${((1000 * seconds) / count).toFixed(1)} ms on average, over ${count}`);

  first.child.kill("SIGKILL");
  const afterKill = await measureLoss("kill -9", second, links, acts);
  const third = await start(flags);
  // New connections avoid the frozen one. Those that are open stay so, until their clients give up on them.
  ports.splice(0, 2, Number(third.root.port));
  second.child.kill("SIGSTOP");
  const afterFreeze = await measureLoss("SIGSTOP", third, links, acts);

  const acknowledged = acts.flat();
  const rows = await query<{ json: string }>(database, `SELECT json FROM log WHERE world_id = '${id}'`);
  const logged = new Set(rows.map(({ json }) => (JSON.parse(json) as { deed: { act: { x: number } } }).deed.act.x));
  const lost = acknowledged.filter((x) => !logged.has(x)).length;
  console.log(`  Lost: ${lost} of ${acknowledged.length} acknowledged acts`);
  const slowest = Math.max(afterKill.running, afterKill.playing, afterFreeze.running);
  const goal = `worlds back within ${GOAL_SECONDS} s, and after a kill their players too, with no act lost`;
  return verdict(goal, slowest <= GOAL_SECONDS && lost === 0 && Number.isFinite(afterFreeze.playing));
}

await runAndExit(main);
