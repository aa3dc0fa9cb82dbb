/** Working out a climate map in slices. The result is the same bits however the work is sliced. */
import { createClimateMap, MONTHS, type ClimateMap } from "../../protocol/climate/climate-map.ts";
import { Refusal } from "../../protocol/refusal.ts";
import { layGround, PLANET_STEPS, STAGES, startCold } from "./planet.ts";
import { HOST, hostGround, layRegion, REGION_STAGES, stepRegion, type Region } from "./region.ts";
import { measureGround, type Relief } from "./relief.ts";
import { createWeather, type Weather } from "./state.ts";
import type { Sky } from "./sunlight.ts";

export interface ClimateSettings extends Sky {
  /** The map's size in blocks. A planet is twice as wide as it is high. */
  width: number;
  height: number;
  /** A walled region's, in degrees north. A planet has none. */
  latitude: number | null;
}

export const EARTH_SKY: Sky = { tilt: 23.44, sunlight: 1 };
export const PLANET_BLOCKS = { width: 96, height: 48 };
export const CLIMATE_LIMITS = { fewestBlocks: 4, planetWidth: 192, regionSide: 64, dimmest: 0.25, brightest: 2 };

export interface ClimateSolver {
  settings: ClimateSettings;
  /** Complete once `advanceClimate` returns true, and never changed afterwards. */
  map: ClimateMap;
  stagesLeft: number;
  weather: Weather;
  region: Region | null;
}

const PLANET_STAGES = PLANET_STEPS * STAGES.length;

function createClimateSolver(settings: ClimateSettings): ClimateSolver {
  checkSettings(settings);
  const { width, height, latitude } = settings;
  const base = { settings: { ...settings }, map: createClimateMap(width, height, latitude === null), stagesLeft: 0 };
  if (latitude === null) return { ...base, weather: createWeather(width, height), region: null };
  const [land, room, snow, soil] = Array.from({ length: 4 }, () => new Float32Array(width * height));
  const host = createClimateMap(HOST.width, HOST.height, true);
  return {
    ...base,
    weather: createWeather(HOST.width, HOST.height),
    region: { latitude, host, land, room, snow, soil },
  };
}

function checkSettings({ width, height, latitude, tilt, sunlight }: ClimateSettings): void {
  const { fewestBlocks, planetWidth, regionSide, dimmest, brightest } = CLIMATE_LIMITS;
  const check = (name: string, value: number, low: number, high: number): void => {
    if (!(value >= low && value <= high)) throw new Refusal(`${name} must be from ${low} to ${high}, not ${value}.`);
  };
  check("The tilt", tilt, 0, 90);
  check("The sunlight", sunlight, dimmest, brightest);
  check("The latitude", latitude ?? 0, -90, 90);
  for (const side of [width, height]) {
    check("A climate map's side", side, fewestBlocks, latitude === null ? planetWidth : regionSide);
    if (!Number.isInteger(side)) throw new Refusal(`A climate map's side must be a whole number, not ${side}.`);
  }
  if (latitude === null && width !== 2 * height) {
    throw new Refusal(`A planet's climate map must be twice as wide as it is high, not ${width} × ${height}.`);
  }
}

/** `inflow` is the `region.host` of a finished region under the same sky, which spares a region most of its work. */
export function startClimate(relief: Relief, settings: ClimateSettings, inflow?: ClimateMap): ClimateSolver {
  const solver = createClimateSolver(settings);
  const { weather, region, map } = solver;
  startCold(weather, settings);
  if (region) {
    region.host = inflow ?? region.host;
    layGround(weather, hostGround());
    layRegion(region, map, relief);
    solver.stagesLeft = REGION_STAGES + (inflow ? 0 : PLANET_STAGES);
  } else {
    layGround(weather, measureGround(relief, map.width, map.height));
    map.heights.set(weather.height.map(Math.round));
    solver.stagesLeft = PLANET_STAGES;
  }
  return solver;
}

/** A region's block is this much more work than one stage of a planet's. */
const REGION_COST = 8;

/** Works until it has updated `budget` blocks, always in whole stages. Returns whether the map is complete. */
export function advanceClimate(solver: ClimateSolver, budget: number): boolean {
  const { weather, region, map, settings } = solver;
  for (let spent = 0; spent < budget && solver.stagesLeft > 0; solver.stagesLeft--) {
    const planetLeft = solver.stagesLeft - (region ? REGION_STAGES : 0);
    if (region && planetLeft <= 0) {
      stepRegion(region, map, settings, -planetLeft % MONTHS);
      spent += REGION_COST * region.land.length;
    } else {
      const stage = PLANET_STAGES - planetLeft;
      STAGES[stage % STAGES.length](weather, settings, Math.floor(stage / STAGES.length), region?.host ?? map);
      spent += weather.grid.blocks;
    }
  }
  return solver.stagesLeft === 0;
}

/** From 0 to 1. */
export function climateProgress({ stagesLeft, region }: ClimateSolver): number {
  return 1 - stagesLeft / (PLANET_STAGES + (region ? REGION_STAGES : 0));
}
