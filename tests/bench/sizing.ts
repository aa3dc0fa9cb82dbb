/** What small private valleys cost a process and its PostgreSQL, and what it costs another process to pass their sockets on. */
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { range, sum } from "d3-array";
import { requestWorld } from "../../client/net/api.ts";
import { openWorldLink } from "../../client/net/link.ts";
import type { WorldLink } from "../../client/net/world-link.ts";
import { TICKS_PER_SECOND } from "../../shared/content/time.ts";
import { query } from "../cluster/services.ts";
import { endings, metricOf, runAndExit, start, startServices, type Server } from "./cluster.ts";
import { joinBare } from "./served/bare-client.ts";
import { megabytes, verdict } from "./served/figures.ts";
import { startMeter } from "./served/meter.ts";
import { busiestPlace, USUAL_ZOOM, viewsOf } from "./served/views.ts";

const WORLDS = 4;
const PLAYERS = 5;
const CURSOR_EVERY_MS = 100;
const ACT_EVERY_MS = 5000;
const WARM_UP_MS = 25_000;
/** Each world writes two checkpoints in it. */
const SAMPLE_MS = 60_000;
const LEAST_TICKS_PER_SECOND = 9.85;

/** From Linux's /proc, in hundredths: two fields for its own time, and two more for its children that have ended. */
function cpuSecondsOf(path: string, fields: 2 | 4): number {
  const stat = readFileSync(`/proc/${path}/stat`, "utf8").split(") ")[1].split(" ");
  return sum(stat.slice(11, 11 + fields).map(Number)) / 100;
}

function cpuSecondsOfFamily(pid: number): number {
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").split(" ").filter(Boolean);
  return sum([String(pid), ...children], (each) => cpuSecondsOf(each, 4));
}

/** Its players come in by `entrance`, look at the busiest place, move their cursors and act. */
async function fillWorld(owner: Server, entrance: URL, seed: number): Promise<WorldLink> {
  const { id } = await requestWorld(owner.root, { preset: "valley", seed });
  const link = await openWorldLink(entrance, id);
  const { x, y } = busiestPlace(link);
  const view = viewsOf(link)({ x, y }, USUAL_ZOOM);
  link.viewChunks(view);
  const rooms = await Promise.all(range(1, PLAYERS).map(() => joinBare(entrance, id, view)));
  let turn = 0;
  const timer = setInterval(() => {
    const cursor = { x, y: ++turn % 100, brush: null };
    const act = { power: "add", target: "plant", x, y, radius: 8, count: 1 } as const;
    const actor = turn % (ACT_EVERY_MS / CURSOR_EVERY_MS);
    link.moveCursor(cursor);
    for (const room of rooms) room.send("cursor", cursor);
    if (actor === rooms.length) link.act(act);
    rooms[actor]?.send("act", act);
  }, CURSOR_EVERY_MS);
  endings.push(() => clearInterval(timer));
  return link;
}

await runAndExit(async () => {
  console.log(`${WORLDS} valleys of ${PLAYERS} players in one process, entered through another`);
  const { postgres, database, flags } = await startServices();
  flags.push("--no-public-worlds");
  const [owner, relay] = await Promise.all([start(flags), start(flags)]);
  const memory = (): Promise<number> => metricOf(owner, "process_resident_memory_bytes");
  const idleBytes = await memory();
  const meter = await startMeter(relay.root);
  const links = await Promise.all(range(WORLDS).map((index) => fillWorld(owner, meter.root, index + 1)));
  await sleep(WARM_UP_MS);

  const read = async () => ({
    seconds: performance.now() / 1000,
    ticks: sum(links, ({ clock }) => clock.value.tick),
    owner: cpuSecondsOf(String(owner.child.pid), 2),
    main: cpuSecondsOf(`${owner.child.pid}/task/${owner.child.pid}`, 2),
    relay: cpuSecondsOf(String(relay.child.pid), 2),
    postgres: cpuSecondsOfFamily(postgres.pid),
    sent: meter.bytes,
    logged: Number((await query<{ at: string }>(database, "SELECT pg_current_wal_lsn() - '0/0' AS at"))[0].at),
    acts: await metricOf(owner, 'wildmere_acts_total{outcome="applied"}'),
  });
  const before = await read();
  await sleep(SAMPLE_MS);
  const after = await read();
  const rate = (name: keyof typeof after): number =>
    (after[name] - before[name]) / (after.seconds - before.seconds) / WORLDS;
  const share = (name: keyof typeof after): string => `${(100 * rate(name)).toFixed(1)}%`;
  console.log(`  Each world: ${rate("ticks").toFixed(1)} ticks and ${rate("acts").toFixed(1)} acts a second`);
  console.log(`    ${share("owner")} of a core in its process, with ${share("main")} on the main thread`);
  console.log(
    `    ${share("relay")} in the process that passes its sockets on, and ${share("postgres")} in PostgreSQL`,
  );
  console.log(
    `    ${megabytes(((await memory()) - idleBytes) / WORLDS)} MB resident, over an empty process's ${megabytes(idleBytes)}`,
  );
  console.log(
    `    ${(rate("sent") / PLAYERS / 1000).toFixed(1)} KB/s to a player, and ${(rate("logged") / 1000).toFixed(1)} KB/s to PostgreSQL's log`,
  );
  return verdict(`${TICKS_PER_SECOND} ticks a second on average`, rate("ticks") >= LEAST_TICKS_PER_SECOND);
});
