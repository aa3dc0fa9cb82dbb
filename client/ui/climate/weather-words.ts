/** The weather of the moment, in words. */
import { seasonOf, type Season } from "../../../shared/protocol/climate/calendar.ts";
import type { WeatherNow } from "../../../shared/protocol/climate/weather.ts";
import { capitalise } from "../common/words.ts";
import { formatDegrees } from "./climate-words.ts";

export type Sky = "clear" | "partly cloudy" | "overcast" | "light rain" | "rain" | "heavy rain" | "snow";

/** Nearer than this to the equator, or to no tilt, a year has no summer and winter to speak of. In degrees. */
const LEAST_LATITUDE = 10;
const LEAST_TILT = 3;

const POINTS = ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"];

export function skyOf({ cloud, intensity, isSnow }: Pick<WeatherNow, "cloud" | "intensity" | "isSnow">): Sky {
  if (intensity < 0.05) return cloud < 0.1 ? "clear" : cloud < 0.5 ? "partly cloudy" : "overcast";
  if (isSnow) return "snow";
  return intensity < 0.35 ? "light rain" : intensity < 0.75 ? "rain" : "heavy rain";
}

export function feltSeason(month: number, latitude: number, tilt: number): Season | null {
  return Math.abs(latitude) < LEAST_LATITUDE || tilt < LEAST_TILT ? null : seasonOf(month, latitude);
}

/** A wind is named for where it comes from. */
export function describeWind({ windEast, windSouth }: Pick<WeatherNow, "windEast" | "windSouth">): string {
  const speed = Math.hypot(windEast, windSouth);
  if (speed < 0.5) return "Still air";
  const from = POINTS.at(Math.round((Math.atan2(-windEast, windSouth) / (2 * Math.PI)) * POINTS.length));
  return `${speed < 3.4 ? "Light" : speed < 8 ? "Fresh" : "Strong"} ${from} wind`;
}

export function describeWeather(now: WeatherNow): string {
  return `${capitalise(skyOf(now))}, ${formatDegrees(now.temperature)}. ${describeWind(now)}.`;
}
