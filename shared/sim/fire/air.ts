/** The weather as a fire feels it, with a climate or without. */
import { spellsAt } from "../../protocol/climate/spells.ts";
import { weatherAt } from "../../protocol/climate/weather.ts";
import { CALM, fireWind, type Wind } from "../../protocol/fire/wind.ts";
import { climateOf, extentOf } from "../weather/climate.ts";
import { MILD_CELSIUS } from "../weather/living.ts";
import type { World } from "../world.ts";

export interface Air extends Wind {
  celsius: number;
  /** From 0 to 1: how hard rain or snow falls, and how strong a spell of drought is. */
  rain: number;
  drought: number;
}

export type AirOver = (tile: number) => Air;

const SQUARE_TILES = 4;

/** For this tick only. It works out each square of tiles once, at its middle. */
export function readAir(world: World): AirOver {
  const { land, seed, size, tick, weather } = world;
  const [climate, extent] = [climateOf(world), extentOf(world)];
  const known = new Map<number, Air>();
  const middleOf = (at: number, end: number): number => Math.min(end - 1, at - (at % SQUARE_TILES) + SQUARE_TILES / 2);
  return (tile) => {
    const x = middleOf(tile % size.width, size.width);
    const y = middleOf(Math.floor(tile / size.width), size.height);
    const middle = y * size.width + x;
    let air = known.get(middle);
    if (air) return air;
    const { rain, drought } = spellsAt(weather.spells, extent, x, y, tick);
    const now = climate && weatherAt(climate, x, y, land.elevation[middle], tick);
    const wind = fireWind(now ?? CALM, seed, tick);
    air = { ...wind, celsius: now?.temperature ?? MILD_CELSIUS, rain: now?.intensity ?? rain, drought };
    known.set(middle, air);
    return air;
  };
}
