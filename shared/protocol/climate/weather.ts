/**
 * The weather at a place and tick. The engine waters its soil by these functions, and the browser draws by them.
 * Positions and heights are in tiles, and a position may lie beyond an edge.
 */
import { cosine } from "../../content/exact-maths.ts";
import { HOURS_PER_DAY } from "../../content/time.ts";
import { SOIL_CAPACITY } from "../../content/water.ts";
import { SPELL_DEPTH_PER_DAY } from "../../content/weather.ts";
import { hourAt, timeOfYearAt } from "./calendar.ts";
import { MONTHS } from "./climate-map.ts";
import { ramp } from "./ramp.ts";
import { placeOn, sampleClimate, warmthAtHeight, type ClimatePlace } from "./sample.ts";
import { spellsAt } from "./spells.ts";
import { awayFromPoles, storminess } from "./storms.ts";
import { metresAt, onMap, type ClimateFacts, type WorldClimate } from "./world-climate.ts";

export const EARTH_MONTH_DAYS = 365.25 / MONTHS;
/** Below this many °C, what falls is snow. */
export const SNOWS_BELOW = 1;
const WARMEST_HOUR = 14;
/** Millimetres a day that look like a downpour. */
const DOWNPOUR = 24;

/** Full soil holds this many millimetres; less where months are long, so that its rivers still run. */
const SOIL_MILLIMETRES = 150;
const LONGEST_WATER_MONTH_DAYS = 3;

/** The depth in tiles that a game day brings, for each millimetre a day of precipitation or evaporation. */
export function depthPerMillimetre({ monthDays }: Pick<ClimateFacts, "monthDays">): number {
  return (SOIL_CAPACITY * EARTH_MONTH_DAYS) / SOIL_MILLIMETRES / Math.min(monthDays, LONGEST_WATER_MONTH_DAYS);
}

export interface Clouds {
  /** From 0 for a clear sky to 1 for the heart of a storm. */
  cloud: number;
  /** In millimetres an Earth day. Spells apart, its mean is the map's. */
  precipitation: number;
  /** How hard it falls, from 0 to 1. */
  intensity: number;
}

/** What follows the time of year alone, and so changes slowly. All are from 0 to 1. */
export interface Seasonal {
  snowCover: number;
  /** On the sea, and on fresh water at this height. */
  seaIce: number;
  lakeIce: number;
  /** How much of their leaf broadleaved trees have, and how far that has turned to autumn's colours. */
  leaf: number;
  autumn: number;
}

export interface WeatherNow extends Clouds, Seasonal {
  /** °C. */
  temperature: number;
  isSnow: boolean;
  /** Metres a second, towards the map's right and its bottom. */
  windEast: number;
  windSouth: number;
}

export function climatePlaceAt(climate: WorldClimate, x: number, y: number): ClimatePlace {
  const at = onMap(climate, x, y);
  return placeOn(climate.map, at.x / climate.width, at.y / climate.height);
}

/** The cheapest part, and the only one that changes quickly. */
export function cloudsAt(
  climate: WorldClimate,
  x: number,
  y: number,
  tick: number,
  place: ClimatePlace = climatePlaceAt(climate, x, y),
): Clouds {
  const at = onMap(climate, x, y);
  const time = timeOfYearAt(climate, tick);
  const mean = sampleClimate(climate.map, "precipitation", place, time) / EARTH_MONTH_DAYS;
  // The shares of the time for which it rains, and is cloudy: a desert's rain is rare, rather than thin.
  const wet = 0.03 + (0.4 * mean) / (mean + 3);
  const cloudy = Math.max(1.5 * wet, sampleClimate(climate.map, "cloud", place, time));
  const fairness = 1 - storminess(climate, place, at.x, at.y, tick);
  const { rain, drought } = spellsAt(climate.spells, climate, x, y, tick);
  const natural = ((2 * mean * Math.max(0, wet - fairness)) / (wet * wet)) * (1 - drought);
  return {
    cloud: Math.max(rain, Math.max(0, 1 - fairness / cloudy) * (1 - drought)),
    precipitation: natural + (rain * SPELL_DEPTH_PER_DAY) / depthPerMillimetre(climate),
    intensity: Math.max(rain, Math.min(1, Math.sqrt(natural / DOWNPOUR))),
  };
}

/** The mean °C of day and night together. */
export function meanTemperature(climate: WorldClimate, place: ClimatePlace, height: number, time: number): number {
  const { map } = climate;
  const mean = (sampleClimate(map, "day", place, time) + sampleClimate(map, "night", place, time)) / 2;
  return mean + warmthAtHeight(map, place, metresAt(climate, height));
}

/** It falls by LAPSE_RATE with each metre above the sea. */
export function temperatureAt(
  climate: WorldClimate,
  x: number,
  y: number,
  height: number,
  tick: number,
  place: ClimatePlace = climatePlaceAt(climate, x, y),
): number {
  const time = timeOfYearAt(climate, tick);
  const day = sampleClimate(climate.map, "day", place, time);
  const night = sampleClimate(climate.map, "night", place, time);
  const wave = cosine((2 * Math.PI * (hourAt(climate, x, y, tick) - WARMEST_HOUR)) / HOURS_PER_DAY);
  // A wave's half averages 2/π of its peak.
  const swing = (Math.PI / 4) * (day - night) * wave * awayFromPoles(climate, onMap(climate, x, y).y);
  return (day + night) / 2 + swing + warmthAtHeight(climate.map, place, metresAt(climate, height));
}

export function seasonalAt(
  climate: WorldClimate,
  x: number,
  y: number,
  height: number,
  tick: number,
  place: ClimatePlace = climatePlaceAt(climate, x, y),
): Seasonal {
  const time = timeOfYearAt(climate, tick);
  const now = meanTemperature(climate, place, height, time);
  const before = meanTemperature(climate, place, height, time - 1 / MONTHS);
  // Snow and ice come late and stay late.
  const lately = (now + before) / 2;
  const fallen = sampleClimate(climate.map, "precipitation", place, time - 0.5 / MONTHS);
  const cooling = ramp(0, 1.5, before - now);
  return {
    snowCover: ramp(2, -2, lately) * Math.max(ramp(0, 15, fallen), ramp(-4, -12, lately)),
    seaIce: sampleClimate(climate.map, "seaIce", place, time),
    lakeIce: ramp(-1, -5, lately),
    leaf: ramp(3, 10, now),
    autumn: cooling * ramp(17, 11, now),
  };
}

export function weatherAt(climate: WorldClimate, x: number, y: number, height: number, tick: number): WeatherNow {
  const place = climatePlaceAt(climate, x, y);
  const time = timeOfYearAt(climate, tick);
  const { cloud, precipitation, intensity } = cloudsAt(climate, x, y, tick, place);
  const { snowCover, seaIce, lakeIce, leaf, autumn } = seasonalAt(climate, x, y, height, tick, place);
  const temperature = temperatureAt(climate, x, y, height, tick, place);
  const windEast = sampleClimate(climate.map, "windEast", place, time);
  const windSouth =
    sampleClimate(climate.map, "windSouth", place, time) * awayFromPoles(climate, onMap(climate, x, y).y);
  const isSnow = temperature < SNOWS_BELOW;
  return {
    cloud,
    precipitation,
    intensity,
    temperature,
    isSnow,
    windEast,
    windSouth,
    snowCover,
    seaIce,
    lakeIce,
    leaf,
    autumn,
  };
}
