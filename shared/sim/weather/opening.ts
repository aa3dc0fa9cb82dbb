/** A new world's soil and snow, as the season that it opens in would have left them. */
import { DEEPEST_SNOW, SOIL_CAPACITY } from "../../content/water.ts";
import { timeOfYearAt } from "../../protocol/climate/calendar.ts";
import { sampleClimate } from "../../protocol/climate/sample.ts";
import { climatePlaceAt, depthPerMillimetre, EARTH_MONTH_DAYS, seasonalAt } from "../../protocol/climate/weather.ts";
import type { World } from "../world.ts";
import { climateOf } from "./climate.ts";
import { DROPS } from "./ground.ts";

const SQUARE_TILES = 4;
/** Full cover holds this many months of precipitation. */
const SNOW_MONTHS = 3;

export function layOpeningWeather(world: World): void {
  const { land, size } = world;
  const climate = climateOf(world);
  if (!climate) return;
  const time = timeOfYearAt(climate, 0);
  const monthDepth = (depthPerMillimetre(climate) * climate.monthDays) / EARTH_MONTH_DAYS;
  const inDrops = (depth: number, most: number): number => Math.round(Math.min(most, depth) * DROPS) / DROPS;
  for (let top = 0; top < size.height; top += SQUARE_TILES) {
    for (let left = 0; left < size.width; left += SQUARE_TILES) {
      const [x, y] = [left + SQUARE_TILES / 2, top + SQUARE_TILES / 2];
      const place = climatePlaceAt(climate, x, y);
      const { snowCover } = seasonalAt(climate, x, y, land.elevation[top * size.width + left], 0, place);
      const winter = sampleClimate(climate.map, "precipitation", place, time) * monthDepth * SNOW_MONTHS;
      const snow = inDrops(snowCover * winter, DEEPEST_SNOW);
      const soil = inDrops(sampleClimate(climate.map, "soilWetness", place, time) * SOIL_CAPACITY, SOIL_CAPACITY);
      for (let row = top; row < Math.min(size.height, top + SQUARE_TILES); row++) {
        for (let column = left; column < Math.min(size.width, left + SQUARE_TILES); column++) {
          const tile = row * size.width + column;
          if (land.water[tile] > 0) continue;
          land.soil[tile] = soil;
          land.snow[tile] = snow;
        }
      }
    }
  }
}
