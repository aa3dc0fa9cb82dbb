/** The date, the hour and the sun. A tick may have a fraction. */
import { HOURS_PER_DAY, TICKS_PER_DAY, TICKS_PER_HOUR } from "../../content/time.ts";
import { MONTHS } from "./climate-map.ts";
import { localHour, sunPosition, type SunPosition } from "./sun.ts";
import { onMap, type ClimateFacts, type Extent } from "./world-climate.ts";

export const MONTH_NAMES = [
  "January",
  "February",
  "March",
  "April",
  "May",
  "June",
  "July",
  "August",
  "September",
  "October",
  "November",
  "December",
] as const;

export const SEASONS = ["winter", "spring", "summer", "autumn"] as const;
export type Season = (typeof SEASONS)[number];

export type Calendar = Pick<ClimateFacts, "monthDays" | "latitude">;
type Globe = Extent & Pick<ClimateFacts, "latitude">;

/** A world opens in mid-May, or half a year later if it lies in the south. */
const OPENING_MONTH = 4.5;
/** A walled map opens at dawn, and a planet with noon over its middle. */
const OPENING_HOUR = { bounded: 6, planet: 12 };

export interface WorldDate {
  /** From 1. */
  year: number;
  /** January is 0. */
  month: number;
  /** Of the month, from 1. */
  day: number;
}

function daysSinceNewYear({ monthDays, latitude }: Calendar, tick: number): number {
  return Math.floor((OPENING_MONTH + ((latitude ?? 0) < 0 ? MONTHS / 2 : 0)) * monthDays) + tick / TICKS_PER_DAY;
}

export function dateAt(calendar: Calendar, tick: number): WorldDate {
  const days = Math.floor(daysSinceNewYear(calendar, tick));
  const months = Math.floor(days / calendar.monthDays);
  return { year: Math.floor(months / MONTHS) + 1, month: months % MONTHS, day: (days % calendar.monthDays) + 1 };
}

/** From 0 on 1 January to 1. */
export function timeOfYearAt(calendar: Calendar, tick: number): number {
  const years = daysSinceNewYear(calendar, tick) / (MONTHS * calendar.monthDays);
  return years - Math.floor(years);
}

/** By the calendar: the north's winter is December to February, and the south's June to August. */
export function seasonOf(month: number, latitude: number): Season {
  return SEASONS[Math.floor(((month + (latitude < 0 ? 7 : 1)) % MONTHS) / 3)];
}

/** In degrees north. */
export function latitudeAt(globe: Globe, y: number): number {
  return globe.latitude ?? 90 - (180 * onMap(globe, 0, y).y) / globe.height;
}

/** In degrees east of a planet's middle. A walled map is all at 0. */
export function longitudeAt(extent: Extent, x: number, y: number): number {
  return extent.isPlanet ? (360 * onMap(extent, x, y).x) / extent.width - 180 : 0;
}

/** The local hour, from 0 to 24. */
export function hourAt(extent: Extent, x: number, y: number, tick: number): number {
  const hour = OPENING_HOUR[extent.isPlanet ? "planet" : "bounded"] + tick / TICKS_PER_HOUR;
  return localHour(hour % HOURS_PER_DAY, longitudeAt(extent, x, y));
}

export function sunAt(climate: ClimateFacts, x: number, y: number, tick: number): SunPosition {
  return sunPosition(latitudeAt(climate, y), climate.tilt, timeOfYearAt(climate, tick), hourAt(climate, x, y, tick));
}
