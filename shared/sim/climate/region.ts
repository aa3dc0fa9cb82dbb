/**
 * A walled map's climate. A coarse, plain planet says what air arrives at its latitude in each month; here that air is
 * followed across the map's own hills and water.
 */
import {
  CLIMATE_FIELD_NAMES,
  LAPSE_RATE,
  MONTHS,
  writeMonth,
  type ClimateField,
  type ClimateMap,
} from "../../protocol/climate/climate-map.ts";
import { placeOn, sampleMonth } from "../../protocol/climate/sample.ts";
import { exponential } from "../core/exact-maths.ts";
import { clamp, length, lerp } from "../core/maths.ts";
import { VAPOUR_HEIGHT, YEAR } from "./constants.ts";
import { dailyRange, potentialEvaporation, SOIL_DEPTH, waterGround } from "./physics.ts";
import { createGround, type Ground, type Relief, resample } from "./relief.ts";
import { daylightAt, type Sky } from "./sunlight.ts";

/** The planet round a region has one flat continent from pole to pole. */
export const HOST = { width: 8, height: 20, landColumns: 1, inland: 0.5, atSea: 4.5 };

/** The first year fills the soil and lays the snow. */
export const REGION_STAGES = 2 * MONTHS;

/** A region's longer side counts as this many kilometres. */
const SIDE = 400;
/** Kilometres in which the air regains the vapour that it lost, or takes on the warmth of what it crosses. */
const MEMORY = 150;
/** Wringing out all of the air's vapour over this many kilometres doubles the rain. */
const WRINGING = 150;
/** The wind wanders about its mean: cosine and sine of each turn. */
const VEERS = [
  [1, 0],
  [0.8, 0.6],
  [0.8, -0.6],
] as const;

export interface Region {
  latitude: number;
  host: ClimateMap;
  land: Float32Array;
  /** The share of sea-level air that fits over each block. */
  room: Float32Array;
  snow: Float32Array;
  soil: Float32Array;
}

export function hostGround(): Ground {
  const ground = createGround(HOST.width * HOST.height);
  ground.land.forEach((_, block) => (ground.land[block] = block % HOST.width < HOST.landColumns ? 1 : 0));
  return ground;
}

export function layRegion(region: Region, map: ClimateMap, relief: Relief): void {
  const { land, heights } = resample(relief, map.width, map.height);
  region.land.set(land);
  map.heights.set(heights.map(Math.round));
  region.room.set(heights.map((metres) => exponential(-metres / VAPOUR_HEIGHT)));
  region.snow.fill(0);
  region.soil.fill(SOIL_DEPTH / 2);
}

/** Follows the air from upwind to a block: how its rain compares with the inflow's, and how much of its way was sea. */
function arrivingAir(
  { land, room }: Region,
  { width, height }: ClimateMap,
  block: number,
  east: number,
  south: number,
): { rain: number; maritime: number } {
  const side = Math.max(width, height);
  const kilometres = SIDE / side;
  const renewal = Math.min(1, kilometres / MEMORY);
  const [x, y] = [block % width, Math.floor(block / width)];
  let [rain, maritime] = [0, 0];
  for (const [along, aside] of VEERS) {
    const [stepX, stepY] = [east * along - south * aside, south * along + east * aside];
    let vapour = -1;
    let wrung = 0;
    let overSea = 0;
    for (let back = Math.ceil(side / 2); back >= 0; back--) {
      const at =
        clamp(Math.round(y - back * stepY), 0, height - 1) * width + clamp(Math.round(x - back * stepX), 0, width - 1);
      if (vapour < 0) {
        vapour = room[at];
        overSea = 1 - land[at];
      }
      wrung = (wrung + Math.max(0, vapour - room[at])) / 2;
      vapour = Math.min(room[at], vapour + (room[at] - vapour) * renewal * (2 - land[at]));
      overSea += (1 - land[at] - overSea) * renewal;
    }
    const humidity = vapour / room[block];
    rain += humidity * humidity + Math.min(3, (wrung * WRINGING) / kilometres);
    maritime += (overSea + 1 - land[block]) / 2;
  }
  return { rain: rain / VEERS.length, maritime: maritime / VEERS.length };
}

function prevailing({ host, latitude }: Region, field: ClimateField): number {
  const place = placeOn(host, HOST.atSea / HOST.width, (90 - latitude) / 180);
  let sum = 0;
  for (let month = 0; month < MONTHS; month++) sum += sampleMonth(host, field, place, month);
  return sum / MONTHS;
}

export function stepRegion(region: Region, map: ClimateMap, sky: Sky, month: number): void {
  const { host, latitude, land, snow, soil } = region;
  const inflowAt = (column: number): Record<ClimateField, number> => {
    const place = placeOn(host, column / HOST.width, (90 - latitude) / 180);
    const values = CLIMATE_FIELD_NAMES.map((field) => [field, sampleMonth(host, field, place, month)]);
    return Object.fromEntries(values) as Record<ClimateField, number>;
  };
  const [inland, atSea] = [inflowAt(HOST.inland), inflowAt(HOST.atSea)];
  const [windEast, windSouth] = [(inland.windEast + atSea.windEast) / 2, (inland.windSouth + atSea.windSouth) / 2];
  // Storms come mostly on the prevailing wind, even in a month that is calm on average.
  const [stormEast, stormSouth] = [
    windEast + 2 * prevailing(region, "windEast"),
    windSouth + 2 * prevailing(region, "windSouth"),
  ];
  const speed = length(stormEast, stormSouth);
  const [east, south] = speed > 0 ? [stormEast / speed, stormSouth / speed] : [0, 0];
  const light = daylightAt(sky, latitude, [(month + 0.5) / MONTHS]);
  const out = Object.fromEntries(CLIMATE_FIELD_NAMES.map((field) => [field, new Float32Array(land.length)]));
  for (let block = 0; block < land.length; block++) {
    const air = arrivingAir(region, map, block, east, south);
    // Even a region with no sea of its own is a typical place, not the heart of a continent.
    const maritime = lerp(0.35, 0.9, air.maritime);
    const celsius =
      lerp(inland.day + inland.night, atSea.day + atSea.night, maritime) / 2 - LAPSE_RATE * map.heights[block];
    const cloud = Math.min(1, lerp(inland.cloud, atSea.cloud, maritime) * (0.7 + 0.3 * air.rain));
    const fallen = lerp(inland.precipitation, atSea.precipitation, maritime) * air.rain;
    const demand = (potentialEvaporation(celsius, light.mean, cloud) * YEAR) / MONTHS;
    const { snowfall, melt, cover, wetness } = waterGround(snow, soil, block, celsius, fallen, demand, YEAR / MONTHS);
    const range = dailyRange(light.swing, land[block], cloud, wetness);
    out.day[block] = celsius + range / 2;
    out.night[block] = celsius - range / 2;
    out.precipitation[block] = fallen;
    out.snowfall[block] = snowfall;
    out.melt[block] = melt;
    out.potentialEvaporation[block] = demand;
    out.snowCover[block] = cover;
    out.cloud[block] = cloud;
    out.soilWetness[block] = wetness;
  }
  out.seaIce.fill((inland.seaIce + atSea.seaIce) / 2);
  out.windEast.fill(windEast);
  out.windSouth.fill(windSouth);
  for (const field of CLIMATE_FIELD_NAMES) writeMonth(map, field, month, out[field]);
}
