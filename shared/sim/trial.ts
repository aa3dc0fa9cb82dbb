/** One leg of a trial: a saved world played on, with some deeds, and perhaps with other luck than it really had. */
import { SERVED_WORLD_LIMITS } from "../content/limits.ts";
import { TICKS_PER_DAY } from "../content/time.ts";
import type { Leg, LegResult } from "../protocol/comparison.ts";
import { Refusal } from "../protocol/refusal.ts";
import { Random } from "./core/random.ts";
import type { Commons } from "./powers/commons.ts";
import { applyDeed } from "./powers/deeds.ts";
import { MAX_SAVE_BYTES } from "./save/envelope.ts";
import { loadWorld } from "./save/read.ts";
import { saveWorld } from "./save/write.ts";
import { step } from "./schedule.ts";
import { takeCensus } from "./view/census.ts";
import { STREAM_NAMES, type World } from "./world.ts";

/** The weather is not luck: it follows from the world's seed and the date. */
export function changeLuck(world: World, luck: number): void {
  for (const name of STREAM_NAMES) world.random[name].state.set(new Random(world.seed, `${name} ${luck}`).state);
}

export function playLeg({ start, deeds, luck, lastTick }: Leg, onDay: () => void = () => undefined): LegResult {
  const world = loadWorld(start.save, { ...SERVED_WORLD_LIMITS, maxSaveBytes: MAX_SAVE_BYTES });
  const commons = JSON.parse(JSON.stringify(start.commons)) as Commons;
  const firstTick = world.tick;
  const days = [takeCensus(world)];
  let next = 0;
  for (;;) {
    for (; next < deeds.length && deeds[next].tick <= world.tick; next++) {
      try {
        applyDeed(world, commons, deeds[next].deed);
      } catch (error) {
        // With other luck, the plant that was copied may have died, or the ground be wet.
        if (!(error instanceof Refusal)) throw error;
      }
    }
    if (world.tick >= lastTick) return { days, end: { save: saveWorld(world), commons } };
    // After the first deeds, so that they bring the very animals that they really brought.
    if (world.tick === firstTick && luck !== null) changeLuck(world, luck);
    step(world);
    if ((world.tick - firstTick) % TICKS_PER_DAY !== 0) continue;
    days.push(takeCensus(world));
    onDay();
  }
}
