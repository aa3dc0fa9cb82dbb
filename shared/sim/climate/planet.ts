/** A planet's weather, step by step. Each step is a few stages, and each stage one pass over the blocks. */
import { CLIMATE_FIELD_NAMES, MONTHS, writeMonth, type ClimateMap } from "../../protocol/climate/climate-map.ts";
import { exponential } from "../core/exact-maths.ts";
import { STEPS_PER_MONTH, STEPS_PER_YEAR, TUNED, VAPOUR_HEIGHT } from "./constants.ts";
import { stepHeat } from "./heat.ts";
import { stepHighVapour, stepLowVapour } from "./moisture.ts";
import { SOIL_DEPTH } from "./physics.ts";
import type { Ground } from "./relief.ts";
import type { Weather } from "./state.ts";
import { daylightAt, type Daylight, type Sky } from "./sunlight.ts";
import { layIceSheets, stepLand, stepSea } from "./surface.ts";
import { stepPressure, stepWind } from "./wind.ts";

/** Under the year's mean sunlight and with a shallow sea, so that decades of warming or cooling pass in months. */
const SETTLING_STEPS = 45;
const SHALLOW = 0.02;
/** Seasons then start at an equinox, and the last year is the one that is kept. */
export const PLANET_STEPS = 3 * STEPS_PER_YEAR + SETTLING_STEPS - 15;

const WHOLE_YEAR = Array.from({ length: MONTHS }, (_, month) => (month + 0.5) / MONTHS);

/** Steps count back from the end of the last December. */
function stepOfYear(step: number): number {
  return (((step - PLANET_STEPS) % STEPS_PER_YEAR) + STEPS_PER_YEAR) % STEPS_PER_YEAR;
}

function daylightByRow({ grid: { height } }: Weather, sky: Sky, step: number): Daylight[] {
  const times = step < SETTLING_STEPS ? WHOLE_YEAR : [(stepOfYear(step) + 0.5) / STEPS_PER_YEAR];
  return Array.from({ length: height }, (_, row) => daylightAt(sky, 90 - (180 * (row + 0.5)) / height, times));
}

type Stage = (weather: Weather, sky: Sky, step: number, map: ClimateMap) => void;

export const STAGES: readonly Stage[] = [
  (weather, sky, step) => {
    if (step < SETTLING_STEPS) layIceSheets(weather);
    stepLand(weather, daylightByRow(weather, sky, step));
  },
  (weather, sky, step) => stepSea(weather, daylightByRow(weather, sky, step), step < SETTLING_STEPS ? SHALLOW : 1),
  (weather) => stepHeat(weather, 0),
  (weather) => stepHeat(weather, 1),
  (weather) => stepHeat(weather, 2),
  stepPressure,
  stepWind,
  stepLowVapour,
  (weather) => stepHighVapour(weather, 1),
  (weather) => stepHighVapour(weather, 2),
  (weather, _, step, map) => closeMonth(weather, step, map),
];

function closeMonth({ month }: Weather, step: number, map: ClimateMap): void {
  const done = stepOfYear(step) + 1;
  if (done % STEPS_PER_MONTH !== 0) return;
  for (const field of CLIMATE_FIELD_NAMES) {
    if (step >= PLANET_STEPS - STEPS_PER_YEAR) writeMonth(map, field, done / STEPS_PER_MONTH - 1, month[field]);
    month[field].fill(0);
  }
}

export function layGround(weather: Weather, { land, height, crestEast, crestSouth }: Ground): void {
  const { width, blocks, eastOf } = weather.grid;
  const roomOver = (metres: number): number => exponential(-metres / VAPOUR_HEIGHT);
  weather.land.set(land);
  weather.height.set(height);
  for (let block = 0; block < blocks; block++) {
    const south = block + width < blocks ? block + width : block;
    weather.room[block] = roomOver(height[block]);
    weather.gapEast[block] = roomOver(
      Math.max(TUNED.crestShare * crestEast[block], height[block], height[eastOf[block]]),
    );
    weather.gapSouth[block] = roomOver(Math.max(TUNED.crestShare * crestSouth[block], height[block], height[south]));
  }
}

/** A first guess: still, dry air that is warm where the year's sunlight is strong. */
export function startCold(weather: Weather, sky: Sky): void {
  const { width } = weather.grid;
  weather.all.fill(0);
  weather.soil.fill(SOIL_DEPTH / 2);
  weather.cloud.fill(0.5);
  daylightByRow(weather, sky, 0).forEach(({ mean }, row) => {
    for (const values of [weather.sea, ...weather.air]) values.fill(0.16 * mean - 39, row * width, (row + 1) * width);
  });
}
