/** The longest gap between a viewer's patches while 30 people join a valley at once, and while it is checkpointed. */
import { setTimeout as sleep } from "node:timers/promises";
import { range } from "d3-array";
import type { WorldLink } from "../../../client/net/world-link.ts";
import { withServer, type BenchServer } from "./bench-server.ts";
import { verdict } from "./figures.ts";
import { hostGrownValley, viewBusiestPlace } from "./grown-valley.ts";
import { withSpectators, type Command } from "./spectators.ts";

const JOINERS = 30;
const REPEATS = 3;
const GOAL_MS = 300;
const CHECKPOINT_EVERY_MS = 4000;
const SETTLE_MS = 1000;

async function longestGap(link: WorldLink, work: () => Promise<unknown>): Promise<number> {
  let [lastMs, longestMs] = [performance.now(), 0];
  const stop = link.on("patch", () => {
    longestMs = Math.max(longestMs, performance.now() - lastMs);
    lastMs = performance.now();
  });
  await work();
  await sleep(SETTLE_MS);
  stop();
  return Math.max(longestMs, performance.now() - lastMs);
}

async function checkpointIsTaken(server: BenchServer): Promise<void> {
  const { checkpoints } = await server.usage();
  for (let tries = 0; (await server.usage()).checkpoints === checkpoints; tries++) {
    if (tries > 200) throw new Error("No checkpoint was taken.");
    await sleep(200);
  }
}

/** The first of each kind counts too, as a real crowd does not wait for the server to warm up. */
async function measureGaps(server: BenchServer, command: Command): Promise<boolean> {
  console.log("The longest gaps between patches in a valley");
  const host = await hostGrownValley(server);
  const seat = { root: server.root.href, chunks: viewBusiestPlace(host) };
  const seats = range(JOINERS).map(() => seat);
  await sleep(SETTLE_MS);
  const [joining, saving, costs]: number[][] = [[], [], []];
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    saving.push(await longestGap(host, () => checkpointIsTaken(server)));
    const before = await server.usage();
    joining.push(await longestGap(host, () => command({ type: "join", id: host.info.id, seats })));
    costs.push((await server.usage()).main.cpuMs - before.main.cpuMs);
    await command({ type: "leave" });
  }
  host.leave();
  console.log(`  ${JOINERS} joining at once: ${joining.map(Math.round).join(", ")} ms`);
  console.log(`    with ${costs.map(Math.round).join(", ")} ms of the main thread's CPU, the next second included`);
  console.log(`  A checkpoint: ${saving.map(Math.round).join(", ")} ms`);
  return verdict(`no gap over ${GOAL_MS} ms`, Math.max(...joining, ...saving) <= GOAL_MS);
}

export function gaps(): Promise<boolean> {
  const limits = { checkpointEveryMs: CHECKPOINT_EVERY_MS };
  return withSpectators((command) => withServer((server) => measureGaps(server, command), limits));
}
