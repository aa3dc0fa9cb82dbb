/** How fast a served valley runs while somebody watches its busiest place. */
import { setTimeout as sleep } from "node:timers/promises";
import { BEAT_MS } from "../../../server/host/pace.ts";
import { withServer } from "./bench-server.ts";
import { percentile, verdict } from "./figures.ts";
import { hostGrownValley } from "./grown-valley.ts";
import { printUsage } from "./usage.ts";

const GOAL = 40;
const WARM_UP_MS = 1000;
const SPELLS = 3;
const SPELL_MS = 10_000;

export function fastest(): Promise<boolean> {
  return withServer(async (server) => {
    console.log("A watched valley at its fastest");
    const host = await hostGrownValley(server);
    host.controlTime({ type: "speed", speed: "fastest" });
    await sleep(WARM_UP_MS);
    const speeds: number[] = [];
    const [firstTick, before] = [host.clock.value.tick, await server.usage()];
    await printUsage(server, "The server", async () => {
      for (let spell = 0; spell < SPELLS; spell++) {
        const [tick, startMs] = [host.clock.value.tick, performance.now()];
        await sleep(SPELL_MS);
        speeds.push(((host.clock.value.tick - tick) * BEAT_MS) / (performance.now() - startMs));
      }
    });
    const tickMs = ((await server.usage()).world.cpuMs - before.world.cpuMs) / (host.clock.value.tick - firstTick);
    host.leave();
    console.log(`  The world's thread takes ${tickMs.toFixed(2)} ms of CPU a tick, packing and checkpoints included`);
    console.log(`  ${speeds.map((speed) => `${speed.toFixed(1)}x`).join(", ")}`);
    return verdict(`at least ${GOAL}x in the middle spell by speed`, percentile(speeds, 0.5) >= GOAL);
  });
}
