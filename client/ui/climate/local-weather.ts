/** The date and the weather at the place that the camera looks at. */
import { CHUNK_TILES, chunkAt, overviewSize, overviewStride } from "../../../shared/protocol/chunks.ts";
import { dateAt, latitudeAt, sunAt, timeOfYearAt, type Season } from "../../../shared/protocol/climate/calendar.ts";
import { climatePlaceAt, meanTemperature, weatherAt } from "../../../shared/protocol/climate/weather.ts";
import { onMap, type WorldClimate } from "../../../shared/protocol/climate/world-climate.ts";
import type { Clock, WorldLink } from "../../net/world-link.ts";
import type { Point } from "../../world/world-view.ts";
import { feltSeason, skyOf, type Sky } from "./weather-words.ts";

export interface LocalWeather {
  year: number;
  month: number;
  season: Season | null;
  latitude: number;
  degrees: number;
  /** Null above 1x, where it would flicker. `degrees` is then the mean of day and night. */
  sky: Sky | null;
  isNight: boolean;
}

export function localWeather(climate: WorldClimate, { x, y }: Point, height: number, clock: Clock): LocalWeather {
  const { tick, paused, speed } = clock;
  const { year, month } = dateAt(climate, tick);
  const latitude = latitudeAt(climate, y);
  const date = { year, month, season: feltSeason(month, latitude, climate.tilt), latitude: Math.round(latitude) };
  if (!paused && speed !== 1) {
    const mean = meanTemperature(climate, climatePlaceAt(climate, x, y), height, timeOfYearAt(climate, tick));
    return { ...date, degrees: Math.round(mean), sky: null, isNight: false };
  }
  const now = weatherAt(climate, x, y, height, tick);
  const isNight = sunAt(climate, x, y, tick).up < 0;
  return { ...date, degrees: Math.round(now.temperature), sky: skyOf(now), isNight };
}

/** From the overview, which holds the whole map whatever is in view. */
export function heightAt({ overview }: Pick<WorldLink, "overview">, climate: WorldClimate, place: Point): number {
  const { x, y } = onMap(climate, place.x, place.y);
  const [size, stride] = [overviewSize(climate), overviewStride(climate)];
  const column = Math.max(0, Math.min(size.width - 1, Math.round(x / stride)));
  const row = Math.max(0, Math.min(size.height - 1, Math.round(y / stride)));
  const block = overview.ground.get(chunkAt(size, column, row));
  return block?.surface[(row % CHUNK_TILES) * CHUNK_TILES + (column % CHUNK_TILES)] ?? climate.seaHeight;
}
