/** A served and watched valley, from day 1,000 to day 2,000: what it holds in memory and on the disk. It takes minutes. */
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { range, sum } from "d3-array";
import { TICKS_PER_DAY } from "../../../shared/content/time.ts";
import { patchesUntil, withServer } from "./bench-server.ts";
import { megabytes, verdict } from "./figures.ts";
import { busiestPlace, USUAL_ZOOM, viewsOf } from "./views.ts";

const FIRST_DAY = 1000;
const LAST_DAY = 2000;
const SAMPLE_DAYS = 200;
/** The daily history fills at day 2,048, and the population has its ups and downs. */
const FLAT_GROWTH = 0.1;
const FOLDER_GROWTH = 0.25;

export function oldAge(): Promise<boolean> {
  return withServer(async (server) => {
    console.log(
      "A served valley as it ages, in MB: held by the main thread and the world's, resident, and in the folder",
    );
    const host = await server.host({ preset: "valley", seed: 1, rules: {} });
    host.viewChunks(viewsOf(host)(busiestPlace(host), USUAL_ZOOM));
    host.controlTime({ type: "speed", speed: "fastest" });
    const samples: { held: number; resident: number; folder: number }[] = [];
    for (const day of range(SAMPLE_DAYS, LAST_DAY + 1, SAMPLE_DAYS)) {
      await patchesUntil(host, () => host.clock.value.tick >= day * TICKS_PER_DAY);
      const { main, world, residentBytes: resident } = await server.usage(true);
      const folder = sum(readdirSync(server.folder), (name) => statSync(join(server.folder, name)).size);
      console.log(`  Day ${day}: ${[main.heldBytes, world.heldBytes, resident, folder].map(megabytes).join(", ")}`);
      if (day >= FIRST_DAY) samples.push({ held: main.heldBytes + world.heldBytes, resident, folder });
    }
    host.leave();
    const [held, resident, folder] = (["held", "resident", "folder"] as const).map(
      (key) => samples[samples.length - 1][key] / samples[0][key] - 1,
    );
    const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
    return [
      verdict(
        `memory flat, within ${percent(FLAT_GROWTH)} (held ${percent(held)}, resident ${percent(resident)})`,
        Math.max(held, resident) < FLAT_GROWTH,
      ),
      verdict(`the folder grows by under a quarter (${percent(folder)})`, folder < FOLDER_GROWTH),
    ].every(Boolean);
  });
}
