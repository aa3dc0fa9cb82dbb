/** Soil holds water up to its capacity and sheds the rest. Each tile has its weather once a day, a few in each hour. */
import { HOURS_PER_DAY, TICKS_PER_HOUR } from "../../content/time.ts";
import type { World } from "../world.ts";
import { markReached } from "./reach.ts";
import { setSoil, soak } from "./tiles.ts";

/** Of what open water loses. */
const SOIL_EVAPORATION_SHARE = 0.5;

export function weatherSoil(world: World): void {
  const { soil } = world.land;
  const rain = world.rules["water.rain"];
  // A climate does its own drying.
  const drying = world.rules.climate === "on" ? 0 : world.rules["water.evaporation"] * SOIL_EVAPORATION_SHARE;
  if (rain === 0 && drying === 0) return;
  // Neighbours take turns, so that runoff comes evenly through the day.
  for (let tile = Math.floor(world.tick / TICKS_PER_HOUR) % HOURS_PER_DAY; tile < soil.length; tile += HOURS_PER_DAY) {
    if (soil[tile] > 0) world.waters.ledger.evaporated += drawFromSoil(world, tile, drying);
    if (rain > 0) rainOn(world, tile, rain);
  }
}

/** Takes up to this much, and says how much it got, for the caller to enter in the ledger. Soil under water stays full. */
export function drawFromSoil(world: World, tile: number, wanted: number): number {
  const { soil, water, flow } = world.land;
  if (water[tile] > 0 || flow[tile] > 0) return 0;
  return -setSoil(world, tile, Math.max(0, soil[tile] - wanted));
}

/** Only what the soil sheds sets water moving. */
export function rainOn(world: World, tile: number, amount: number): void {
  const { land, waters } = world;
  if (land.sea[tile] === 1) return;
  const taken = soak(world, tile, amount);
  // What is left over may be no more than the rounding of the soil's column.
  const shed = amount - taken > 1e-6 ? amount - taken : 0;
  waters.ledger.rain += taken + shed;
  if (shed === 0) return;
  land.flow[tile] += shed;
  markReached(waters.reach, tile);
  waters.steadyHour = null;
}
