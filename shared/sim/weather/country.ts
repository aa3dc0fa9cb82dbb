/** A tile's climate over the whole year. */
import { biomeOf, type Biome } from "../../protocol/climate/biome.ts";
import { MONTHS } from "../../protocol/climate/climate-map.ts";
import { sampleMonth, yearAt, type ClimatePlace, type ClimateYear } from "../../protocol/climate/sample.ts";
import { climatePlaceAt } from "../../protocol/climate/weather.ts";
import { metresAt } from "../../protocol/climate/world-climate.ts";
import type { Country } from "../land/country.ts";
import { levelOf } from "../land/land.ts";
import { centreX, centreY } from "../land/topology.ts";
import type { World } from "../world.ts";
import { climateOf } from "./climate.ts";

/** Soil dries between rains, so it gives the air about this share of what the air could take. */
const EVAPORATED_SHARE = 0.75;

const BARREN: readonly Biome[] = ["desert", "tundra", "ice cap"];
/** Life is sited by squares of this many tiles a side. */
const SQUARE_TILES = 8;

/** Null without a climate. */
export function countryOf(world: World): Country | null {
  const { land, topology } = world;
  const climate = climateOf(world);
  if (!climate) return null;
  const { map } = climate;
  const placeOf = (tile: number): ClimatePlace =>
    climatePlaceAt(climate, centreX(topology, tile), centreY(topology, tile));
  const yearOf = (tile: number): ClimateYear => yearAt(map, placeOf(tile), metresAt(climate, levelOf(land, tile)));
  return {
    biomeAt: (tile) => biomeOf(yearOf(tile)),
    temperatureAt: (tile) => yearOf(tile).temperature.reduce((sum, month) => sum + month) / MONTHS,
    surplusAt(tile): number {
      const { temperature, precipitation } = yearOf(tile);
      if (Math.max(...temperature) < 0) return 0;
      const place = placeOf(tile);
      const spare = precipitation.map((fallen, month) =>
        Math.max(0, fallen - EVAPORATED_SHARE * sampleMonth(map, "potentialEvaporation", place, month)),
      );
      return spare.reduce((sum, month) => sum + month) / MONTHS;
    },
  };
}

/** Those of these tiles whose climate can feed animals; all of them, if hardly any can. */
export function keepLiveable(world: World, tiles: Int32Array): Int32Array {
  const { width, height } = world.size;
  const country = countryOf(world);
  if (!country) return tiles;
  const columns = Math.ceil(width / SQUARE_TILES);
  const squares: (boolean | undefined)[] = Array.from({ length: columns * Math.ceil(height / SQUARE_TILES) });
  const liveable = tiles.filter((tile) => {
    const square = Math.floor(tile / width / SQUARE_TILES) * columns + Math.floor((tile % width) / SQUARE_TILES);
    return (squares[square] ??= !BARREN.includes(country.biomeAt(tile)));
  });
  return liveable.length >= tiles.length / 20 ? liveable : tiles;
}
