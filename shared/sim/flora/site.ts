/** A site: the day's weather at one place, and what the plants there and next to it leave of light, water and room. */
import { TICKS_PER_DAY } from "../../content/time.ts";
import { SOIL_CAPACITY } from "../../content/water.ts";
import { timeOfYearAt } from "../../protocol/climate/calendar.ts";
import { CLIMATE_FIELDS, LAPSE_RATE, MONTHS } from "../../protocol/climate/climate-map.ts";
import { sunPosition } from "../../protocol/climate/sun.ts";
import type { WorldClimate } from "../../protocol/climate/world-climate.ts";
import { clamp } from "../core/maths.ts";
import { NO_TILE, SIDES, STEP_X, STEP_Y } from "../land/topology.ts";
import { climateOf } from "../weather/climate.ts";
import type { World } from "../world.ts";
import { plotAt, plotOfTile } from "./plots.ts";
import { STAND_STEPS } from "./stands.ts";
import { Stand, STAND_WIDTH } from "./state.ts";

/** Without a climate, every day is like this, and the soil is never drier. */
const STEADY = { day: 20, night: 12, sun: 0.75, moisture: 0.2 };
/** Fresh water beside it is worth more than full soil. */
const WATERSIDE_MOISTURE = 1.8;
/** What a plot next door counts for, against its own. */
const NEXT_DOOR = 0.25;
const OWN_SHARE = 1 / STAND_STEPS;
const NEXT_DOOR_SHARE = NEXT_DOOR / STAND_STEPS;
const SUN_SAMPLES = 12;
/** A season's length is measured against that of these months. */
const SHORT_MONTH_DAYS = 2;

export class Site {
  tile = 0;
  plot = 0;
  /** Where the four neighbouring plots begin; its own, at a wall. */
  readonly sideTiles = new Int32Array(SIDES);
  readonly sidePlots = new Int32Array(SIDES);
  /** In °C. */
  day = 0.5;
  night = 0.5;
  warmth = 0.5;
  /** 1 on a clear day at the equator. */
  sun = 0.5;
  windEast = 0.5;
  windSouth = 0.5;
  snow = 0.5;
  /** Of what soil can hold: here, and round about. */
  moisture = 0.5;
  moistureAround = 0.5;
  shade = 0.5;
  rivalRoots = 0.5;
  toxin = 0.5;
  mulch = 0.5;

  /** A dormant day counts for less where months are long, so that a winter is as hard in any calendar. */
  seasonPace = 0.5;
  #climate: WorldClimate | null = null;
  #earlier = 0;
  #later = 0;
  #share = 0.5;
  #sunRows: number[] = [];

  /** To be called before the others, in each tick. */
  startTick(world: World): this {
    const climate = (this.#climate = climateOf(world));
    this.seasonPace = climate ? Math.min(1, SHORT_MONTH_DAYS / climate.monthDays) : 1;
    if (!climate) return this;
    const months = timeOfYearAt(climate, world.tick) * MONTHS + MONTHS - 0.5;
    const month = Math.floor(months);
    this.#earlier = (month % MONTHS) * climate.map.heights.length;
    this.#later = ((month + 1) % MONTHS) * climate.map.heights.length;
    this.#share = months - month;
    this.#sunRows = sunlightOf(world, climate);
    return this;
  }

  readWeather(world: World, x: number, y: number): this {
    const { land } = world;
    const tile = (this.tile = (y | 0) * world.size.width + (x | 0));
    this.plot = plotAt(world.flora, x, y);
    this.snow = land.snow[tile];
    this.moisture = this.#moistureOf(world, tile);
    const climate = this.#climate;
    if (!climate) {
      this.day = STEADY.day;
      this.night = STEADY.night;
      this.warmth = (STEADY.day + STEADY.night) / 2;
      this.sun = STEADY.sun;
      this.windEast = this.windSouth = 0;
      return this;
    }
    const { map } = climate;
    const { day, night, cloud, windEast, windSouth } = map.fields;
    // Its place within its tile picks among the blocks round it, so that their edges do not show in what grows.
    const row = clamp(Math.floor((y * map.height) / climate.height + (y - (y | 0)) - 0.5), 0, map.height - 1);
    const across = Math.floor((x * map.width) / climate.width + (x - (x | 0)) - 0.5);
    const block = row * map.width + (map.isPlanet ? (across + map.width) % map.width : clamp(across, 0, map.width - 1));
    const earlier = this.#earlier + block;
    const later = this.#later + block;
    const share = this.#share;
    const metres = Math.max(0, (land.elevation[tile] - climate.seaHeight) * climate.metresPerTile);
    const cooling = LAPSE_RATE * (metres - map.heights[block]);
    this.day = (day[earlier] + (day[later] - day[earlier]) * share) / CLIMATE_FIELDS.day.steps - cooling;
    this.night = (night[earlier] + (night[later] - night[earlier]) * share) / CLIMATE_FIELDS.night.steps - cooling;
    this.warmth = (this.day + this.night) / 2;
    const nearer = share < 0.5 ? earlier : later;
    this.sun = this.#sunRows[row] * climate.sunlight * (1 - (0.45 * cloud[nearer]) / CLIMATE_FIELDS.cloud.steps);
    this.windEast = windEast[nearer] / CLIMATE_FIELDS.windEast.steps;
    this.windSouth = windSouth[nearer] / CLIMATE_FIELDS.windSouth.steps;
    return this;
  }

  /** For a plant of this height, which has left its own stand. */
  readNeighbours(world: World, x: number, y: number, height: number): this {
    const { stands } = world.flora;
    const { sideTiles, sidePlots } = this;
    this.#findSides(world, x, y);
    const own = this.plot * STAND_WIDTH;
    let shade = OWN_SHARE * shadeOf(stands, own, height);
    let moisture = 0;
    for (let side = 0; side < SIDES; side++) {
      shade += NEXT_DOOR_SHARE * shadeOf(stands, sidePlots[side] * STAND_WIDTH, height);
      moisture += this.#moistureOf(world, sideTiles[side]);
    }
    this.shade = 1 - 1 / (1 + 2.4 * shade);
    this.moistureAround = moisture / SIDES;
    this.rivalRoots = this.#sumOf(stands, Stand.roots);
    this.toxin = this.#sumOf(stands, Stand.toxin);
    this.mulch = this.#sumOf(stands, Stand.mulch);
    return this;
  }

  #sumOf(stands: Int32Array, part: number): number {
    const { plot, sidePlots } = this;
    const nextDoor =
      stands[sidePlots[0] * STAND_WIDTH + part] +
      stands[sidePlots[1] * STAND_WIDTH + part] +
      stands[sidePlots[2] * STAND_WIDTH + part] +
      stands[sidePlots[3] * STAND_WIDTH + part];
    return OWN_SHARE * stands[plot * STAND_WIDTH + part] + NEXT_DOOR_SHARE * nextDoor;
  }

  #findSides(world: World, x: number, y: number): void {
    const { spacing, columns } = world.flora;
    const { width, height } = world.size;
    const { tile, plot, sideTiles, sidePlots } = this;
    // Away from the edges they are a fixed step off, which spares a dozen divisions.
    if (x >= spacing && y >= spacing && x + spacing < width && y + spacing < height) {
      surround(sideTiles, tile, spacing, spacing * width);
      surround(sidePlots, plot, 1, columns);
      return;
    }
    for (let side = 0; side < SIDES; side++) {
      const beside = world.topology.tileAt(x + STEP_X[side] * spacing, y + STEP_Y[side] * spacing);
      sideTiles[side] = beside === NO_TILE ? tile : beside;
      sidePlots[side] = plotOfTile(world, sideTiles[side]);
    }
  }

  #moistureOf({ land }: World, tile: number): number {
    if (land.water[tile] + land.stream[tile] > 0) return land.sea[tile] === 1 ? this.moisture : WATERSIDE_MOISTURE;
    const held = land.soil[tile] / SOIL_CAPACITY;
    return this.#climate ? held : Math.max(STEADY.moisture, held);
  }
}

/** In the order of STEP_X and STEP_Y. */
function surround(sides: Int32Array, middle: number, across: number, down: number): void {
  sides[0] = middle + across;
  sides[1] = middle - across;
  sides[2] = middle + down;
  sides[3] = middle - down;
}

/** As much of a stand's cover as is over a plant of this height. */
function shadeOf(stands: Int32Array, at: number, height: number): number {
  const cover = stands[at + Stand.cover];
  const over = 0.35 * cover + (stands[at + Stand.coverHeight] - cover * height) / (0.8 + 0.5 * height);
  // This holds it between 0 and the cover with no branch, which the processor would often guess wrong.
  return (cover + Math.abs(over) - Math.abs(over - cover)) / 2;
}

function sunlightOf({ flora, tick }: World, climate: WorldClimate): number[] {
  const day = Math.floor(tick / TICKS_PER_DAY);
  const { tilt, map } = climate;
  if (flora.sunlight?.day === day && flora.sunlight.tilt === tilt) return flora.sunlight.rows;
  const time = timeOfYearAt(climate, day * TICKS_PER_DAY);
  const rows = Array.from({ length: map.height }, (_, row) => {
    const latitude = climate.latitude ?? 90 - (180 * (row + 0.5)) / map.height;
    let sum = 0;
    for (let sample = 0; sample < SUN_SAMPLES; sample++)
      sum += Math.max(0, sunPosition(latitude, tilt, time, (12 * (sample + 0.5)) / SUN_SAMPLES).up);
    return (Math.PI * sum) / SUN_SAMPLES;
  });
  flora.sunlight = { day, tilt, rows };
  return rows;
}
