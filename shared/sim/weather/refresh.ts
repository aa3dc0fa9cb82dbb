/** Keeping the climate map up to date. A refresh always takes the same ticks, with an even share of its work in each. */
import { TICKS_PER_DAY } from "../../content/time.ts";
import { REFRESH_EVERY_YEARS, REFRESH_TICKS, REFRESH_WAIT_TICKS } from "../../content/weather.ts";
import { MONTHS } from "../../protocol/climate/climate-map.ts";
import { advanceClimate, type ClimateSolver } from "../climate/solver.ts";
import type { World } from "../world.ts";
import { areAlike, startSolver, surveyClimate, takeMap, wholeMap } from "./survey.ts";

/** For a new world, whose land has its shape. */
export function startClimateMap(world: World): void {
  if (world.rules.climate === "on") world.weather.survey = surveyClimate(world, true);
  resumeClimateMap(world);
}

/** Works out what a file leaves out. */
export function resumeClimateMap(world: World): void {
  const { weather, tick } = world;
  if (!weather.survey) return;
  weather.map = wholeMap(world, weather.survey);
  if (!weather.next) return;
  weather.solver = startSolver(world, weather.next.survey);
  work(weather.solver, (tick - weather.next.startTick) / REFRESH_TICKS);
}

/** The land, the sea or the sky has changed. */
export function askForRefresh({ weather, tick }: World): void {
  if (weather.survey) weather.surveyTick = tick + REFRESH_WAIT_TICKS;
}

export function refreshClimate(world: World): void {
  const { weather, rules, tick } = world;
  if (!weather.survey) return;
  if (weather.next && weather.solver) {
    work(weather.solver, 1 / (weather.next.endTick - tick + 1));
    if (tick < weather.next.endTick) return;
    Object.assign(weather, { survey: weather.next.survey, map: takeMap(weather.solver), next: null, solver: null });
  }
  const isRoutine = tick % (REFRESH_EVERY_YEARS * MONTHS * rules["climate.monthDays"] * TICKS_PER_DAY) === 0;
  if (weather.surveyTick === null ? !isRoutine : tick < weather.surveyTick) return;
  weather.surveyTick = null;
  const survey = surveyClimate(world);
  if (areAlike(survey, weather.survey)) return;
  weather.next = { survey, startTick: tick, endTick: tick + REFRESH_TICKS };
  weather.solver = startSolver(world, survey);
}

/** Does this share of the stages that are left. */
function work(solver: ClimateSolver, share: number): void {
  for (let stages = Math.ceil(solver.stagesLeft * share); stages > 0; stages--) advanceClimate(solver, 1);
}
