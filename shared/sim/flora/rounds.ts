/**
 * The daily round. Plants and seeds take their turns from the last row down, an even share in each tick. A row that
 * is removed is filled from above, by one that has had its turn, so none is missed.
 */
import { TICKS_PER_DAY } from "../../content/time.ts";
import type { World } from "../world.ts";
import { fetchRows, fetchSites } from "./fetching.ts";
import { orderFlora } from "./ordering.ts";
import { weatherPlots } from "./plots.ts";
import { Site } from "./site.ts";
import { tendSeed } from "./sprouting.ts";
import { tendPlant } from "./tending.ts";

const BATCH = 128;

/** Scratch: it carries nothing from one plant to the next. */
const site = new Site();

export function tendFlora(world: World): void {
  const { flora, plants, seeds, tick } = world;
  if (world.rules.flora === "fixed") return;
  const ticksGone = (tick - 1) % TICKS_PER_DAY;
  if (ticksGone === 0) orderFlora(world);
  flora.plantsDue = ticksGone === 0 ? plants.count : Math.min(plants.count, flora.plantsDue);
  flora.seedsDue = ticksGone === 0 ? seeds.count : Math.min(seeds.count, flora.seedsDue);
  const ticksLeft = TICKS_PER_DAY - ticksGone;
  site.startTick(world);
  weatherPlots(world);
  for (let left = Math.ceil(flora.plantsDue / ticksLeft); left > 0; left -= BATCH) {
    const last = flora.plantsDue - Math.min(left, BATCH);
    fetchRows(plants, last, flora.plantsDue);
    fetchSites(world, last, flora.plantsDue);
    while (flora.plantsDue > last) tendPlant(world, --flora.plantsDue, site);
  }
  for (let left = Math.ceil(flora.seedsDue / ticksLeft); left > 0; left--) tendSeed(world, --flora.seedsDue, site);
}
