/** The longest gap between a viewer's patches while 30 people join a valley at once, and while it is checkpointed. */
import { setTimeout as sleep } from "node:timers/promises";
import { range } from "d3-array";
import type { WorldLink } from "../../../client/net/world-link.ts";
import { joinBare } from "./bare-client.ts";
import { patchesUntil, withServer, type BenchServer } from "./bench-server.ts";
import { verdict } from "./figures.ts";
import { busiestPlace, USUAL_ZOOM, viewsOf } from "./views.ts";

const JOINERS = 30;
const REPEATS = 3;
const GOAL_MS = 300;
const CHECKPOINT_EVERY_MS = 4000;
const SETTLE_MS = 1000;
/** By then its logs hold all the days that they keep, so its checkpoints are of their usual size. */
const GROWN_TICK = 3600;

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

/** The first of each kind counts too, as a real crowd does not wait for the server to warm up. */
export async function measureGaps(server: BenchServer, host: WorldLink): Promise<boolean> {
  const view = viewsOf(host)(busiestPlace(host), USUAL_ZOOM);
  host.viewChunks(view);
  host.controlTime({ type: "speed", speed: 1 });
  await sleep(SETTLE_MS);
  const gaps = { [`${JOINERS} joining at once`]: [] as number[], "A checkpoint": [] as number[] };
  const [joining, saving] = Object.values(gaps);
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    const join = async (): Promise<unknown> => {
      const rooms = await Promise.all(range(JOINERS).map(() => joinBare(server.root, host.info.id, view)));
      return Promise.all(rooms.map((room) => room.leave()));
    };
    joining.push(await longestGap(host, join));
    const save = async (): Promise<void> => {
      const { checkpoints } = await server.usage();
      for (let tries = 0; (await server.usage()).checkpoints === checkpoints; tries++) {
        if (tries > 200) throw new Error("No checkpoint was taken.");
        await sleep(200);
      }
    };
    saving.push(await longestGap(host, save));
  }
  for (const [name, each] of Object.entries(gaps)) console.log(`  ${name}: ${each.map(Math.round).join(", ")} ms`);
  return verdict(`no gap over ${GOAL_MS} ms`, Math.max(...joining, ...saving) <= GOAL_MS);
}

export function gaps(): Promise<boolean> {
  const limits = { checkpointEveryMs: CHECKPOINT_EVERY_MS };
  return withServer(async (server) => {
    console.log("The longest gaps between patches in a valley");
    const host = await server.host({ preset: "valley", seed: 1, rules: {} });
    host.controlTime({ type: "speed", speed: "fastest" });
    await patchesUntil(host, () => host.clock.value.tick >= GROWN_TICK);
    return measureGaps(server, host).finally(() => host.leave());
  }, limits);
}
