/** Reading the climate map smoothly, at any place and time of year. */
import { CLIMATE_FIELDS, LAPSE_RATE, MONTHS, type ClimateField, type ClimateMap } from "./climate-map.ts";

/** The four blocks round a place, and how much each counts. Find it once and read many fields. */
export interface ClimatePlace {
  blocks: number[];
  weights: number[];
}

/** `across` runs from 0 at the map's west edge to 1 at its east, and `down` from 0 in the north to 1. */
export function placeOn(map: ClimateMap, across: number, down: number): ClimatePlace {
  const x = across * map.width - 0.5;
  const y = down * map.height - 0.5;
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const [east, south] = [x - left, y - top];
  return {
    blocks: [
      blockAt(map, left, top),
      blockAt(map, left + 1, top),
      blockAt(map, left, top + 1),
      blockAt(map, left + 1, top + 1),
    ],
    weights: [(1 - east) * (1 - south), east * (1 - south), (1 - east) * south, east * south],
  };
}

function blockAt({ width, height, isPlanet }: ClimateMap, x: number, y: number): number {
  const row = Math.max(0, Math.min(height - 1, y));
  if (!isPlanet) return row * width + Math.max(0, Math.min(width - 1, x));
  const column = row === y ? x : x + width / 2;
  return row * width + (((column % width) + width) % width);
}

function blend(values: ArrayLike<number>, first: number, { blocks, weights }: ClimatePlace): number {
  let sum = 0;
  for (let corner = 0; corner < 4; corner++) sum += values[first + blocks[corner]] * weights[corner];
  return sum;
}

/** A month's mean, in the field's units. January is 0. */
export function sampleMonth(map: ClimateMap, field: ClimateField, place: ClimatePlace, month: number): number {
  return blend(map.fields[field], month * map.heights.length, place) / CLIMATE_FIELDS[field].steps;
}

/** Passes from the middle of one month to the next. A year runs from 0 to 1, and then repeats. */
export function sampleClimate(map: ClimateMap, field: ClimateField, place: ClimatePlace, timeOfYear: number): number {
  const months = (timeOfYear - Math.floor(timeOfYear)) * MONTHS + MONTHS - 0.5;
  const month = Math.floor(months);
  const before = sampleMonth(map, field, place, month % MONTHS);
  return before + (sampleMonth(map, field, place, (month + 1) % MONTHS) - before) * (months - month);
}

/** What to add to `day` and `night` for ground at this height above the sea. */
export function warmthAtHeight(map: ClimateMap, place: ClimatePlace, metres: number): number {
  return LAPSE_RATE * (blend(map.heights, 0, place) - Math.max(0, metres));
}

/** Each month's mean °C and total millimetres, from January: a climate chart. */
export interface ClimateYear {
  temperature: number[];
  precipitation: number[];
}

export function yearAt(map: ClimateMap, place: ClimatePlace, metres: number): ClimateYear {
  const warmth = warmthAtHeight(map, place, metres);
  const year: ClimateYear = { temperature: [], precipitation: [] };
  for (let month = 0; month < MONTHS; month++) {
    year.temperature.push(
      (sampleMonth(map, "day", place, month) + sampleMonth(map, "night", place, month)) / 2 + warmth,
    );
    year.precipitation.push(sampleMonth(map, "precipitation", place, month));
  }
  return year;
}
