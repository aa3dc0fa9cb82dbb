/** A world's climate in the form that browsers have too, so that both work out the same weather. */
import { REFRESH_TICKS } from "../../content/weather.ts";
import type { WeatherNews } from "../../protocol/climate/packing.ts";
import type { Extent, WorldClimate } from "../../protocol/climate/world-climate.ts";
import type { World } from "../world.ts";

export function extentOf({ size, rules }: World): Extent {
  return { width: size.width, height: size.height, isPlanet: rules["world.shape"] === "planet" };
}

/** Null for a world without one. */
export function climateOf(world: World): WorldClimate | null {
  const { rules, size, weather } = world;
  const { map, spells, next, surveyTick } = weather;
  if (!map) return null;
  const awaited = surveyTick === null ? null : { startTick: surveyTick, endTick: surveyTick + REFRESH_TICKS };
  return {
    width: size.width,
    height: size.height,
    isPlanet: map.isPlanet,
    seed: world.seed,
    monthDays: rules["climate.monthDays"],
    latitude: map.isPlanet ? null : rules["climate.latitude"],
    tilt: rules["climate.tilt"],
    sunlight: rules["climate.sunlight"],
    metresPerTile: rules["climate.metresPerTile"],
    seaHeight: world.waters.seaHeight,
    refresh: next ? { startTick: next.startTick, endTick: next.endTick } : awaited,
    map,
    spells,
  };
}

export function weatherNewsOf(world: World): WeatherNews {
  const climate = climateOf(world);
  if (!climate) return { facts: null, spells: world.weather.spells };
  const { map: _map, spells, ...facts } = climate;
  return { facts, spells };
}
