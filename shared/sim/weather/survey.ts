/** From a world to the coarse relief that its climate is worked out on, and from that to a solver. */
import type { ClimateMap } from "../../protocol/climate/climate-map.ts";
import type { WorldSize } from "../../protocol/chunks.ts";
import { resample } from "../climate/relief.ts";
import {
  advanceClimate,
  CLIMATE_LIMITS,
  startClimate,
  type ClimateSettings,
  type ClimateSolver,
} from "../climate/solver.ts";
import { clamp } from "../core/maths.ts";
import type { World } from "../world.ts";
import type { ClimateSurvey } from "./state.ts";

const PLANET = { blockTiles: 8, fewestRows: 12, mostRows: 32 };
const REGION = { blockTiles: 12, fewest: 8, most: 24 };
const POINTS_PER_BLOCK = 2;
export const SEA_METRES = -1;
export const HIGHEST_METRES = 12_000;
export const MOST_SURVEY_POINTS = 2 * (PLANET.mostRows * POINTS_PER_BLOCK) * (PLANET.mostRows * POINTS_PER_BLOCK);

function blocksOf({ size, rules }: World): WorldSize {
  if (rules["world.shape"] === "planet") {
    const rows = clamp(2 * Math.round(size.height / PLANET.blockTiles / 2), PLANET.fewestRows, PLANET.mostRows);
    return { width: 2 * rows, height: rows };
  }
  const side = rules["world.side"];
  const perTile = clamp(side / REGION.blockTiles, REGION.fewest, REGION.most) / side;
  const along = (tiles: number): number => Math.max(CLIMATE_LIMITS.fewestBlocks, Math.round(tiles * perTile));
  return { width: along(size.width), height: along(size.height) };
}

export function surveySize(world: World): WorldSize {
  const { width, height } = blocksOf(world);
  return { width: width * POINTS_PER_BLOCK, height: height * POINTS_PER_BLOCK };
}

/** An inland sea counts as sea. New land has not been flooded yet, so there all low ground does. */
export function surveyClimate(world: World, isNew = false): ClimateSurvey {
  const { land, rules, size, waters } = world;
  const metres = new Float32Array(land.sea.length);
  const hasSea = rules["world.seaLevel"] > 0;
  const scale = rules["climate.metresPerTile"];
  for (let tile = 0; tile < metres.length; tile++) {
    const above = land.elevation[tile] - waters.seaHeight;
    metres[tile] = hasSea && above < 0 && (isNew || land.water[tile] > 0) ? SEA_METRES : Math.max(0, above) * scale;
  }
  const points = surveySize(world);
  const coarse = resample({ ...size, metres }, points.width, points.height);
  return {
    tilt: rules["climate.tilt"],
    sunlight: rules["climate.sunlight"],
    metres: Array.from(coarse.heights, (mean, at) =>
      coarse.land[at] < 0.5 ? SEA_METRES : Math.min(HIGHEST_METRES, Math.round(mean)),
    ),
  };
}

export function areAlike(one: ClimateSurvey, other: ClimateSurvey): boolean {
  const isSameSky = one.tilt === other.tilt && one.sunlight === other.sunlight;
  return isSameSky && one.metres.every((metres, at) => metres === other.metres[at]);
}

/** The air round a region depends on the sky alone and is never changed, so worlds may share it. It saves only time. */
const inflows = new Map<string, ClimateMap>();
const MOST_INFLOWS = 8;

function settingsOf(world: World, { tilt, sunlight }: ClimateSurvey): ClimateSettings {
  const latitude = world.rules["world.shape"] === "planet" ? null : world.rules["climate.latitude"];
  return { ...blocksOf(world), tilt, sunlight, latitude };
}

export function startSolver(world: World, survey: ClimateSurvey): ClimateSolver {
  const { tilt, sunlight, metres } = survey;
  const relief = { ...surveySize(world), metres: Float32Array.from(metres) };
  return startClimate(relief, settingsOf(world, survey), inflows.get(`${tilt} ${sunlight}`));
}

export function takeMap({ region, settings, map }: ClimateSolver): ClimateMap {
  if (inflows.size >= MOST_INFLOWS) inflows.clear();
  if (region) inflows.set(`${settings.tilt} ${settings.sunlight}`, region.host);
  return map;
}

/** A comparison loads the same land again and again, and a map is never changed. This too saves only time. */
const wholeMaps = new Map<string, ClimateMap>();
const MOST_WHOLE_MAPS = 2;

export function wholeMap(world: World, survey: ClimateSurvey): ClimateMap {
  const key = JSON.stringify([settingsOf(world, survey), survey.metres]);
  let map = wholeMaps.get(key);
  if (!map) {
    const solver = startSolver(world, survey);
    advanceClimate(solver, Infinity);
    map = takeMap(solver);
  }
  // The one that was wanted longest ago comes first, and is the one to go.
  wholeMaps.delete(key);
  if (wholeMaps.size >= MOST_WHOLE_MAPS) wholeMaps.delete([...wholeMaps.keys()][0]);
  wholeMaps.set(key, map);
  return map;
}
