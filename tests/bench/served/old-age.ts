/** A served and watched valley, from day 1,000 to day 2,000: what it holds in memory and on the disk. It takes minutes. */
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { least, range, sum } from "d3-array";
import { TICKS_PER_DAY } from "../../../shared/content/time.ts";
import { patchesUntil, withServer, type BenchServer, type Usage } from "./bench-server.ts";
import { megabytes, verdict } from "./figures.ts";
import { hostGrownValley } from "./grown-valley.ts";

const FIRST_DAY = 1000;
const LAST_DAY = 2000;
const SAMPLE_DAYS = 100;
const READINGS = 4;
const READING_GAP_MS = 500;
/** The daily history fills at day 2,048, and the population has its ups and downs. */
const FLAT_GROWTH = 0.1;
const FOLDER_GROWTH = 0.25;
/** These figures do not depend on the machine being quiet, so a busy one must not pass for a hung world. */
const PATIENT = { threadAnswerMs: 600_000, threadWholeWorldMs: 600_000 };

/** A checkpoint on its way to the disk holds some 15 MB for a moment, so it is the least of a few readings. */
async function usageAtRest(server: BenchServer): Promise<Usage> {
  const readings: Usage[] = [];
  for (; readings.length < READINGS; await sleep(READING_GAP_MS)) readings.push(await server.usage(true));
  return least(readings, ({ main }) => main.heldBytes) ?? readings[0];
}

export function oldAge(): Promise<boolean> {
  return withServer(async (server) => {
    console.log(
      "A served valley as it ages, in MB: held by the main thread and the world's, resident, and in the folder",
    );
    const host = await hostGrownValley(server);
    host.controlTime({ type: "speed", speed: "fastest" });
    const samples: { held: number; resident: number; folder: number }[] = [];
    for (const day of range(SAMPLE_DAYS, LAST_DAY + 1, SAMPLE_DAYS)) {
      await patchesUntil(host, () => host.clock.value.tick >= day * TICKS_PER_DAY);
      const { plants, ...animals } = host.counts.value;
      host.controlTime({ type: "pause" });
      const { main, world, residentBytes: resident } = await usageAtRest(server);
      const folder = sum(readdirSync(server.folder), (name) => statSync(join(server.folder, name)).size);
      const sizes = [main.heldBytes, world.heldBytes, resident, folder].map(megabytes).join(", ");
      host.controlTime({ type: "resume" });
      console.log(`  Day ${day}: ${sizes}, with ${sum(Object.values(animals))} animals and ${plants} plants`);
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
  }, PATIENT);
}
