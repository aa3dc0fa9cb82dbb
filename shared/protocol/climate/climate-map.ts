/** The climate map: the means of each month in each block, as whole numbers. */
export const MONTHS = 12;

/** How much cooler the air is a metre higher up, in °C. */
export const LAPSE_RATE = 0.0055;

/** Each field's array, and how many of its steps make one unit. */
export const CLIMATE_FIELDS = {
  /** °C at the block's height, in the warm and the cool half of the day. */
  day: { array: Int16Array, steps: 10 },
  night: { array: Int16Array, steps: 10 },
  /** Millimetres of water in a twelfth of an Earth year. `precipitation` includes `snowfall`. */
  precipitation: { array: Uint16Array, steps: 1 },
  snowfall: { array: Uint16Array, steps: 1 },
  melt: { array: Uint16Array, steps: 1 },
  potentialEvaporation: { array: Uint16Array, steps: 1 },
  /** Shares from 0 to 1: of the land, the sea, the sky, and what the soil can hold. */
  snowCover: { array: Uint8Array, steps: 100 },
  seaIce: { array: Uint8Array, steps: 100 },
  cloud: { array: Uint8Array, steps: 100 },
  soilWetness: { array: Uint8Array, steps: 100 },
  /** Metres a second near the ground, towards the map's right and its bottom. */
  windEast: { array: Int8Array, steps: 4 },
  windSouth: { array: Int8Array, steps: 4 },
} as const;

export type ClimateField = keyof typeof CLIMATE_FIELDS;
export const CLIMATE_FIELD_NAMES = Object.keys(CLIMATE_FIELDS) as ClimateField[];

export interface ClimateMap {
  /** In blocks. */
  width: number;
  height: number;
  /** A planet wraps from east to west and over its poles. A region has walls. */
  isPlanet: boolean;
  /** Each block's mean height in metres, with the sea at 0. */
  heights: Int16Array;
  /** Month by month from January, each row by row from the north. */
  fields: { [Field in ClimateField]: InstanceType<(typeof CLIMATE_FIELDS)[Field]["array"]> };
}

export function createClimateMap(width: number, height: number, isPlanet: boolean): ClimateMap {
  const blocks = width * height;
  const fields = CLIMATE_FIELD_NAMES.map((name) => [name, new CLIMATE_FIELDS[name].array(MONTHS * blocks)]);
  const heights = new Int16Array(blocks);
  return { width, height, isPlanet, heights, fields: Object.fromEntries(fields) as ClimateMap["fields"] };
}

/** Stores one month of a field. What the array cannot hold is clipped. */
export function writeMonth(map: ClimateMap, field: ClimateField, month: number, values: Float32Array): void {
  const { array, steps } = CLIMATE_FIELDS[field];
  const span = 1 << (8 * array.BYTES_PER_ELEMENT);
  const lowest = array === Int16Array || array === Int8Array ? -span / 2 : 0;
  const stored = map.fields[field];
  for (let block = 0; block < values.length; block++) {
    const value = Math.round(values[block] * steps);
    stored[month * values.length + block] = Math.max(lowest, Math.min(lowest + span - 1, value));
  }
}
