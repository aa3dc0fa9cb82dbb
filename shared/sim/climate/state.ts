/** All that a planet's weather remembers, as named parts of one array. */
import { CLIMATE_FIELD_NAMES, type ClimateField } from "../../protocol/climate/climate-map.ts";
import { LAYERS } from "./constants.ts";
import { createGrid, type Grid } from "./grid.ts";

const BY_BLOCK = [
  // The ground: its share of land, its height, and the share of the low air that fits over it and through its sides.
  "land",
  "height",
  "room",
  "gapEast",
  "gapSouth",
  // The surface: °C, mm of water, and the heat that land and sea ice give the air.
  "sea",
  "snow",
  "soil",
  "landHeating",
  "iceHeating",
  // The low air: pressure over density, the wind through the east and south sides, and how fast it is squeezed upwards,
  // in all and by the meeting of winds alone.
  "pressure",
  "windEast",
  "windSouth",
  "ascent",
  "inflow",
  "humidity",
  "cloud",
  // What passes up to the next layer, in W/m² and mm/s.
  "risingHeat",
  "risingVapour",
  // In mm/s.
  "precipitation",
  "recentRain",
  "landEvaporation",
  "seaEvaporation",
  "runoff",
] as const;

/** The fall of temperature southwards in °C/m, and from it the storms' vigour and the wind's gain per metre of height. */
const BY_ROW = ["gradient", "storms", "shear"] as const;

export interface Weather extends Record<(typeof BY_BLOCK)[number] | (typeof BY_ROW)[number], Float32Array> {
  grid: Grid;
  /** Every array here is a part of this one. */
  all: Float32Array;
  /** By layer. Both are as they would be at sea level, so that ground of any height can be compared. */
  air: Float32Array[];
  vapour: Float32Array[];
  /** The means of the month so far. */
  month: Record<ClimateField, Float32Array>;
}

export function createWeather(width: number, height: number): Weather {
  const blocks = width * height;
  const arrays = BY_BLOCK.length + 2 * LAYERS.length + CLIMATE_FIELD_NAMES.length;
  const all = new Float32Array(arrays * blocks + BY_ROW.length * height);
  let used = 0;
  const take = (length: number): Float32Array => all.subarray(used, (used += length));
  const named = <Name extends string>(names: readonly Name[], length: number): Record<Name, Float32Array> =>
    Object.fromEntries(names.map((name) => [name, take(length)])) as Record<Name, Float32Array>;
  return {
    grid: createGrid(width, height),
    all,
    ...named(BY_BLOCK, blocks),
    ...named(BY_ROW, height),
    air: LAYERS.map(() => take(blocks)),
    vapour: LAYERS.map(() => take(blocks)),
    month: named(CLIMATE_FIELD_NAMES, blocks),
  };
}
