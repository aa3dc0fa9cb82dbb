/**
 * Where the storms are. Two generations of a random pattern overlap at any time, each carried by the wind as it waxes
 * and wanes, so that no pattern lives long enough to be torn into streaks.
 */
import { exponential } from "../../content/exact-maths.ts";
import { scramble } from "../../content/scramble.ts";
import { TICKS_PER_DAY, TICKS_PER_HOUR } from "../../content/time.ts";
import { timeOfYearAt } from "./calendar.ts";
import { MONTHS } from "./climate-map.ts";
import { ramp } from "./ramp.ts";
import { sampleMonth, type ClimatePlace } from "./sample.ts";
import type { Extent, WorldClimate } from "./world-climate.ts";

/** How far the pattern moves in a tick, for each metre a second of wind. */
export const DRIFT_TILES_PER_TICK = 0.25 / TICKS_PER_HOUR;
const GENERATION_TICKS = 1.5 * TICKS_PER_DAY;

/** Storms and the showers within them: their sizes, and strengths whose squares add up to 1. */
const STORM = { tiles: 52, strength: 0.88 };
const SHOWER = { tiles: 19, strength: 0.475 };

/** 1 at most places, and 0 at a pole, where north and south, and all the hours, meet. */
export function awayFromPoles({ isPlanet, height }: Extent, y: number): number {
  return isPlanet ? ramp(0, height / 12, Math.min(y, height - y)) : 1;
}

/** From 0 for the fairest weather that a place has to 1 for its foulest. Over time, every value is as common. */
export function storminess(climate: WorldClimate, place: ClimatePlace, x: number, y: number, tick: number): number {
  const elder = Math.floor(tick / GENERATION_TICKS);
  const young = ramp(0, 1, tick / GENERATION_TICKS - elder);
  const southward = awayFromPoles(climate, y);
  let sum = 0;
  for (let generation = elder; generation <= elder + 1; generation++) {
    const prime = generation * GENERATION_TICKS;
    const month = Math.floor(timeOfYearAt(climate, prime) * MONTHS);
    const drift = (tick - prime) * DRIFT_TILES_PER_TICK;
    const fromX = x - drift * sampleMonth(climate.map, "windEast", place, month);
    const fromY = y - drift * sampleMonth(climate.map, "windSouth", place, month) * southward;
    const seed = scramble(climate.seed ^ scramble(generation));
    const pattern =
      STORM.strength * noise(climate, seed, STORM.tiles, fromX, fromY) +
      SHOWER.strength * noise(climate, seed + 1, SHOWER.tiles, fromX, fromY);
    sum += pattern * (generation === elder ? 1 - young : young);
  }
  return rankOf(sum / Math.sqrt(spreadOf(young)));
}

/** Blending two random values narrows their spread: this is what is left of their variance. */
function spreadOf(share: number): number {
  return share * share + (1 - share) * (1 - share);
}

/** Smooth, and at every point close to a standard normal value. */
function noise({ isPlanet, height }: Extent, seed: number, tiles: number, x: number, y: number): number {
  const rows = isPlanet ? Math.max(2, Math.round(height / tiles)) : 0;
  const scale = isPlanet ? rows / height : 1 / tiles;
  // Each generation has its lattice elsewhere, so that no place is always on a knot.
  const across = x * scale + (seed & 0xff) / 0x100;
  const down = y * scale - 0.5;
  const column = Math.floor(across);
  const row = Math.floor(down);
  const east = ramp(0, 1, across - column);
  const south = ramp(0, 1, down - row);
  const above = knot(seed, rows, column, row) * (1 - east) + knot(seed, rows, column + 1, row) * east;
  const below = knot(seed, rows, column, row + 1) * (1 - east) + knot(seed, rows, column + 1, row + 1) * east;
  return (above * (1 - south) + below * south) / Math.sqrt(spreadOf(east) * spreadOf(south));
}

/** The mean and the standard deviation of the sum of four random bytes. */
const BYTES = { mean: 510, deviation: 147.8 };

/** A planet's lattice has `rows` rows, and joins as its map does. A walled map's has 0, and goes on for ever. */
function knot(seed: number, rows: number, column: number, row: number): number {
  let x = column;
  let y = row;
  if (rows > 0) {
    const round = 2 * rows;
    y -= round * Math.floor(y / round);
    if (y >= rows) {
      y = round - 1 - y;
      x += rows;
    }
    x -= round * Math.floor(x / round);
  }
  const bits = scramble(seed ^ Math.imul(x, 0x27d4eb2f) ^ Math.imul(y, 0x165667b1));
  return (
    ((bits & 0xff) + ((bits >>> 8) & 0xff) + ((bits >>> 16) & 0xff) + (bits >>> 24) - BYTES.mean) / BYTES.deviation
  );
}

const RANK_STEP = 1 / 16;
const RANK_REACH = 4;
/** The normal distribution, summed. */
const RANKS = ((): number[] => {
  const sums = [0];
  for (let value = RANK_STEP / 2 - RANK_REACH; value < RANK_REACH; value += RANK_STEP) {
    sums.push(sums[sums.length - 1] + exponential((-value * value) / 2));
  }
  return sums.map((sum) => sum / sums[sums.length - 1]);
})();

function rankOf(value: number): number {
  const at = Math.max(0, Math.min(RANKS.length - 1.001, (value + RANK_REACH) / RANK_STEP));
  const below = Math.floor(at);
  return RANKS[below] + (RANKS[below + 1] - RANKS[below]) * (at - below);
}
