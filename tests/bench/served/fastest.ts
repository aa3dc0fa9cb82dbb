/** How fast a served valley runs while somebody watches its busiest place. */
import { setTimeout as sleep } from "node:timers/promises";
import { BEAT_MS } from "../../../server/host/pace.ts";
import { withServer } from "./bench-server.ts";
import { percentile, verdict } from "./figures.ts";
import { printUsage } from "./usage.ts";
import { busiestPlace, USUAL_ZOOM, viewsOf } from "./views.ts";

const GOAL = 40;
const WARM_UP_MS = 6000;
const SPELLS = 3;
const SPELL_MS = 10_000;

export function fastest(): Promise<boolean> {
  return withServer(async (server) => {
    console.log("A watched valley at its fastest");
    const host = await server.host({ preset: "valley", seed: 1, rules: {} });
    host.viewChunks(viewsOf(host)(busiestPlace(host), USUAL_ZOOM));
    host.controlTime({ type: "speed", speed: "fastest" });
    await sleep(WARM_UP_MS);
    const speeds: number[] = [];
    await printUsage(server, "The server", async () => {
      for (let spell = 0; spell < SPELLS; spell++) {
        const [tick, startMs] = [host.clock.value.tick, performance.now()];
        await sleep(SPELL_MS);
        speeds.push(((host.clock.value.tick - tick) * BEAT_MS) / (performance.now() - startMs));
      }
    });
    host.leave();
    console.log(`  ${speeds.map((speed) => `${speed.toFixed(1)}x`).join(", ")}`);
    return verdict(`at least ${GOAL}x in the middle spell by speed`, percentile(speeds, 0.5) >= GOAL);
  });
}
