/** The weather on the ground: rain, snow, melt and drying. Each row of cells has its turn three times a day. */
import { TICKS_PER_DAY } from "../../content/time.ts";
import { DEEPEST_SNOW, SOIL_CAPACITY } from "../../content/water.ts";
import { timeOfYearAt } from "../../protocol/climate/calendar.ts";
import { LAPSE_RATE } from "../../protocol/climate/climate-map.ts";
import { sampleClimate } from "../../protocol/climate/sample.ts";
import { spellsAt } from "../../protocol/climate/spells.ts";
import {
  climatePlaceAt,
  cloudsAt,
  depthPerMillimetre,
  EARTH_MONTH_DAYS,
  meanTemperature,
  SNOWS_BELOW,
  temperatureAt,
} from "../../protocol/climate/weather.ts";
import type { WeatherSpell, WorldClimate } from "../../protocol/climate/world-climate.ts";
import { lerp } from "../core/maths.ts";
import type { World } from "../world.ts";
import { CELL_TILES, cellAt, cellsOf, type Cell } from "./cells.ts";
import { climateOf } from "./climate.ts";
import { gather } from "./headwaters.ts";
import { castSpells, spellsOver } from "./spells.ts";

const TURNS_PER_DAY = 3;
const TURN_TICKS = TICKS_PER_DAY / TURNS_PER_DAY;
/** Millimetres a day, for each °C of the day's mean above freezing. */
const MELT_PER_DEGREE = 3;
/** The ground under snow is frozen, and sheds this share of the melt however dry it is. */
const MELT_SHED = 0.6;
/**
 * To the soil a day is as long as ten or more of Earth's, so this share of its rain comes in showers too brief to draw.
 * On storms alone it would be flooded and parched by turns, and far drier than the map says.
 */
const SHOWER_SHARE = 0.7;
/** Amounts are whole numbers of these, which the columns hold exactly and a save compresses well. */
export const DROPS = 1 << 14;

/** Drops in one turn, and °C at sea level. */
interface Corner {
  fall: number;
  demand: number;
  now: number;
  mean: number;
}

export function weatherGround(world: World): void {
  const { size, tick, weather } = world;
  if (!weather.map && weather.spells.length === 0) return;
  const climate = climateOf(world);
  const cells = cellsOf(size);
  for (let row = tick % TURN_TICKS; row < cells.height; row += TURN_TICKS) {
    const [above, below] = [row, row + 1].map((line) => (climate ? cornersAlong(climate, line, tick) : []));
    for (let column = 0; column < cells.width; column++) {
      const cell = cellAt(size, column, row);
      const spells = spellsOver(world, cell);
      if (climate) {
        const corners = [above[column], above[column + 1], below[column], below[column + 1]];
        gather(world, row * cells.width + column, weatherCell(world, climate, cell, corners, spells));
      }
      if (spells.length > 0) castSpells(world, cell, spells, 1 / TURNS_PER_DAY);
    }
  }
}

function dropsPerMillimetre(climate: WorldClimate): number {
  return (depthPerMillimetre(climate) * DROPS) / TURNS_PER_DAY;
}

function cornersAlong(climate: WorldClimate, line: number, tick: number): Corner[] {
  const natural = { ...climate, spells: [] };
  const time = timeOfYearAt(climate, tick);
  const drops = dropsPerMillimetre(climate);
  const y = Math.min(climate.height, line * CELL_TILES);
  const corners: Corner[] = [];
  for (let column = 0; column <= cellsOf(climate).width; column++) {
    const x = Math.min(climate.width, column * CELL_TILES);
    const place = climatePlaceAt(climate, x, y);
    const usual = sampleClimate(climate.map, "precipitation", place, time) / EARTH_MONTH_DAYS;
    const fall = lerp(cloudsAt(natural, x, y, tick, place).precipitation, usual, SHOWER_SHARE) * drops;
    const demand = (sampleClimate(climate.map, "potentialEvaporation", place, time) * drops) / EARTH_MONTH_DAYS;
    const now = temperatureAt(climate, x, y, climate.seaHeight, tick, place);
    corners.push({ fall, demand, now, mean: meanTemperature(climate, place, climate.seaHeight, time) });
  }
  return corners;
}

/** Gives what the soil could not hold. Open water adds what falls on it, less what the air takes, which may be more. */
function weatherCell(
  { land, tick, waters: { ledger } }: World,
  climate: WorldClimate,
  { left, top, right, bottom }: Cell,
  [northWest, northEast, southWest, southEast]: Corner[],
  spells: readonly WeatherSpell[],
): number {
  const { elevation, water, flow, sea, soil, snow } = land;
  const { width, seaHeight } = climate;
  const lapse = LAPSE_RATE * climate.metresPerTile;
  const melting = MELT_PER_DEGREE * dropsPerMillimetre(climate);
  const full = SOIL_CAPACITY * DROPS;
  let [fallen, dried, shed, taken] = [0, 0, 0, 0];
  for (let y = top; y < bottom; y++) {
    const west = between(northWest, southWest, (y + 0.5 - top) / (bottom - top));
    const east = between(northEast, southEast, (y + 0.5 - top) / (bottom - top));
    for (let x = left, tile = y * width + left; x < right; x++, tile++) {
      if (sea[tile] === 1 && snow[tile] === 0) continue;
      const along = (x + 0.5 - left) / (right - left);
      const spared = spells.length === 0 ? 1 : 1 - spellsAt(spells, climate, x + 0.5, y + 0.5, tick).drought;
      let arriving = Math.floor(lerp(west.fall, east.fall, along) * spared + 0.5);
      fallen += arriving;
      let lying = snow[tile] * DROPS;
      if (water[tile] > 0 || flow[tile] > 0) {
        shed += arriving + lying;
        taken += lerp(west.demand, east.demand, along);
        snow[tile] = 0;
        continue;
      }
      if (arriving > 0 || lying > 0) {
        const cooling = lapse * Math.max(0, elevation[tile] - seaHeight);
        const isSnow = lerp(west.now, east.now, along) - cooling < SNOWS_BELOW;
        const melt = Math.ceil(melting * Math.max(0, lerp(west.mean, east.mean, along) - cooling));
        const kept = Math.min(DEEPEST_SNOW * DROPS, Math.max(0, Math.floor(lying) + (isSnow ? arriving : 0) - melt));
        const runoff = Math.floor(MELT_SHED * Math.max(0, lying - kept));
        shed += runoff;
        arriving += lying - kept - runoff;
        snow[tile] = (lying = kept) / DROPS;
      }
      const held = soil[tile] * DROPS + arriving;
      const excess = Math.max(0, held - full);
      const drying = lying > 0 ? 0 : (lerp(west.demand, east.demand, along) * (held - excess)) / full;
      const remaining = Math.max(0, Math.floor(held - excess) - Math.floor(drying + 0.5));
      soil[tile] = remaining / DROPS;
      dried += held - excess - remaining;
      shed += excess;
    }
  }
  ledger.rain += fallen / DROPS;
  ledger.evaporated += dried / DROPS;
  ledger.seeped += shed / DROPS;
  return (shed - taken) / DROPS;
}

function between(one: Corner, other: Corner, share: number): Corner {
  return {
    fall: lerp(one.fall, other.fall, share),
    demand: lerp(one.demand, other.demand, share),
    now: lerp(one.now, other.now, share),
    mean: lerp(one.mean, other.mean, share),
  };
}
