/** Working out a climate map in slices. The result is the same bits however the work is sliced, and across a save. */
import { createClimateMap, MONTHS, type ClimateMap } from "../../protocol/climate/climate-map.ts";
import { Refusal } from "../../protocol/refusal.ts";
import { layGround, PLANET_STEPS, STAGES, startCold, WARM_STEPS } from "./planet.ts";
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
  /** Save this and `climateArrays`. */
  stagesLeft: number;
  weather: Weather;
  region: Region | null;
}

const PLANET_STAGES = PLANET_STEPS * STAGES.length;

/** An empty solver, to load a save into. */
export function createClimateSolver(settings: ClimateSettings): ClimateSolver {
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

/** Given a finished solver with the same settings, it carries on from that one's weather, which is far cheaper. */
export function startClimate(relief: Relief, settings: ClimateSettings, previous?: ClimateSolver): ClimateSolver {
  const solver = createClimateSolver(settings);
  const { weather, region, map } = solver;
  const names = ["width", "height", "latitude", "tilt", "sunlight"] as const;
  const isWarm = previous?.stagesLeft === 0 && names.every((name) => previous.settings[name] === settings[name]);
  if (isWarm) {
    const from = climateArrays(previous);
    for (const [name, array] of Object.entries(climateArrays(solver))) array.set(from[name]);
  } else {
    startCold(weather, settings);
  }
  if (region) {
    layGround(weather, hostGround());
    layRegion(region, map, relief);
    solver.stagesLeft = REGION_STAGES + (isWarm ? 0 : PLANET_STAGES);
  } else {
    layGround(weather, measureGround(relief, map.width, map.height));
    map.heights.set(weather.height.map(Math.round));
    solver.stagesLeft = isWarm ? WARM_STEPS * STAGES.length : PLANET_STAGES;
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

/** From 0 to 1. A warm start begins part of the way along. */
export function climateProgress({ stagesLeft, region }: ClimateSolver): number {
  return 1 - stagesLeft / (PLANET_STAGES + (region ? REGION_STAGES : 0));
}

export type ClimateArray = Float32Array | Int16Array | Uint16Array | Int8Array | Uint8Array;

/** The solver's own arrays, by name: read them to save it, and fill them to load it. */
export function climateArrays({ weather, region, map }: ClimateSolver): Record<string, ClimateArray> {
  const arrays = { weather: weather.all, heights: map.heights, ...map.fields };
  if (!region) return arrays;
  const { host, land, room, snow, soil } = region;
  const inflow = Object.entries(host.fields).map(([field, array]) => [`inflow.${field}`, array] as const);
  return { ...arrays, land, room, snow, soil, ...Object.fromEntries(inflow) };
}

export function solveClimate(relief: Relief, settings: ClimateSettings): ClimateMap {
  const solver = startClimate(relief, settings);
  advanceClimate(solver, Infinity);
  return solver.map;
}
