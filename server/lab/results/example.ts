/** The one run of a combination that the report draws in full. An average would hide cycles that are out of step. */
import { sort } from "d3-array";
import type { Census } from "../../../shared/protocol/census.ts";
import { solve } from "../stats/lotka-volterra.ts";
import {
  countsOf,
  daysTogether,
  FOOD_LINKS,
  POPULATION_KEYS,
  type FoodLink,
  type PopulationKey,
} from "../stats/populations.ts";
import type { RunFit } from "../stats/predation.ts";
import { outline, spread, type Point } from "./curves.ts";
import { byKey, type Measures } from "./measure.ts";

const ORBIT_POINTS = 80;

export interface Moment {
  day: number;
  prey: number;
  predators: number;
}

export interface Portrait {
  /** All the days that the two lived together, and those of them that were fitted. */
  together: Moment[];
  fitted: Moment[];
  /** The fitted curve over those days, and over one turn. */
  curve: Moment[];
  orbit: Moment[];
}

export interface Example {
  run: Measures;
  counts: Record<PopulationKey, Point[]>;
  /** In the order of FOOD_LINKS. */
  portraits: Portrait[];
}

/** The middle one by days of coexistence, and among equals by goodness of fit: never the best of several. */
export function middleRun(runs: readonly Measures[]): Measures | undefined {
  const goodness = ({ links }: Measures): number => {
    const fit = links.find((link) => link.fit)?.fit;
    return fit ? fit.preyR2 + fit.predatorR2 : -Infinity;
  };
  return sort(runs, (run) => run.coexistence?.days ?? 0, goodness).at(Math.floor((runs.length - 1) / 2));
}

export function exampleOf(run: Measures, census: readonly Census[], points: number): Example {
  return {
    run,
    counts: byKey(POPULATION_KEYS, (key) => outline(countsOf(census, key), points)),
    portraits: FOOD_LINKS.map((link, index) => portraitOf(census, link, run.links[index].fit, points)),
  };
}

function portraitOf(
  census: readonly Census[],
  { prey, predator }: FoodLink,
  fit: RunFit | null,
  points: number,
): Portrait {
  const days = daysTogether(census, [prey, predator]).map(({ day, species }) => ({
    day,
    prey: species[prey].count,
    predators: species[predator].count,
  }));
  const together = spread(days, points);
  if (!fit) return { together, fitted: [], curve: [], orbit: [] };
  const fittedPoints = Math.max(points, ORBIT_POINTS);
  return {
    together,
    fitted: spread(days.slice(fit.firstDay, fit.lastDay + 1), fittedPoints),
    curve: trace(fit, fit.lastDay - fit.firstDay, fittedPoints),
    orbit: trace(fit, Math.min(fit.periodDays, fit.lastDay - fit.firstDay), ORBIT_POINTS),
  };
}

function trace(fit: RunFit, days: number, points: number): Moment[] {
  const stepDays = days / (points - 1);
  const { prey, predators } = solve(fit, points, stepDays);
  return prey.map((count, point) => ({
    day: fit.firstDay + point * stepDays,
    prey: count,
    predators: predators[point],
  }));
}
