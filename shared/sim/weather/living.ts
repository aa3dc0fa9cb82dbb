/** What the weather does to plants and animals. Without a climate it does nothing. */
import { SOIL_CAPACITY } from "../../content/water.ts";
import { timeOfYearAt } from "../../protocol/climate/calendar.ts";
import { CLIMATE_FIELDS, LAPSE_RATE, MONTHS } from "../../protocol/climate/climate-map.ts";
import { metresAt } from "../../protocol/climate/world-climate.ts";
import { clamp, lerp, smoothstep } from "../core/maths.ts";
import type { Land } from "../land/land.ts";
import type { World } from "../world.ts";
import { climateOf } from "./climate.ts";

/** Outside these °C a body burns more food, or more water, by a share for each degree. */
const COLD = { below: 4, perDegree: 0.012, most: 0.4 };
const HEAT = { above: 24, perDegree: 0.02, most: 0.4 };
export const MILD_CELSIUS = 15;
/** A walker loses this share of its pace in snow that holds this depth of water, or more. */
const SNOW = { drag: 0.2, deep: 0.05 };
/** How much faster than its rule says a plant grows at best. */
const BEST_GROWTH = 1.4;

/** The day's mean °C on a tile. It reads the tile's own block, which is quick enough to ask for every animal. */
export function thermometerOf(world: World): ((tile: number) => number) | null {
  const climate = climateOf(world);
  if (!climate) return null;
  const { elevation } = world.land;
  const { map, width, height } = climate;
  const { day, night } = map.fields;
  const months = timeOfYearAt(climate, world.tick) * MONTHS + MONTHS - 0.5;
  const month = Math.floor(months);
  const [earlier, later] = [month, month + 1].map((each) => (each % MONTHS) * map.heights.length);
  return (tile) => {
    const row = Math.floor((Math.floor(tile / width) * map.height) / height);
    const block = row * map.width + Math.floor(((tile % width) * map.width) / width);
    const sum = lerp(
      day[earlier + block] + night[earlier + block],
      day[later + block] + night[later + block],
      months - month,
    );
    const above = Math.max(0, metresAt(climate, elevation[tile])) - map.heights[block];
    return sum / (2 * CLIMATE_FIELDS.day.steps) - LAPSE_RATE * above;
  };
}

/** As a multiple of the rule's rate. Nothing grows in hard frost, in great heat or on dry soil. */
export function growthIn(celsius: number, soil: number): number {
  const warmth = clamp((celsius + 14) / 26, 0, 1) * smoothstep(48, 34, celsius);
  return BEST_GROWTH * warmth * Math.sqrt(Math.min(1, (2 * soil) / SOIL_CAPACITY));
}

export function hungerIn(celsius: number): number {
  return 1 + clamp((COLD.below - celsius) * COLD.perDegree, 0, COLD.most);
}

export function thirstIn(celsius: number): number {
  return 1 + clamp((celsius - HEAT.above) * HEAT.perDegree, 0, HEAT.most);
}

export function paceInSnow({ snow }: Land, tile: number): number {
  return 1 - SNOW.drag * Math.min(1, snow[tile] / SNOW.deep);
}
