/** How a predator and its prey moved together in one run. */
import type { Census } from "../../../shared/protocol/census.ts";
import { findLag, findRhythm, type Lag, type Rhythm } from "./cycles.ts";
import { fitLotkaVolterra, rSquared, type Fit } from "./lotka-volterra-fit.ts";
import { solve } from "./lotka-volterra.ts";
import { countsOf, daysTogether, type FoodLink } from "./populations.ts";
import { countTurns } from "./turns.ts";

/** Real cycles drift out of step with any fixed period, so a curve through all of a long run would be nearly flat. */
const FITTED_TURNS = 4;
const FITTED_DAYS_WITHOUT_RHYTHM = 300;
const MAX_PERIOD_RATIO = 1.25;

export interface Cycles {
  /** Round the phase plane, however unevenly. The other fields are about a steady period. */
  turns: number | null;
  prey: Rhythm | null;
  predator: Rhythm | null;
  /** Both have a steady period, and about the same one. */
  isPeriodic: boolean;
  /** Of the predator behind its prey. Null without a steady period. */
  lag: Lag | null;
}

export interface RunFit extends Fit {
  firstDay: number;
  lastDay: number;
  /** The mean of the two R², with the same curve carried over all the days that the two lived together. */
  allDaysR2: number;
}

/** Over the days until either first died out. */
export function findCycles(census: readonly Census[], link: FoodLink): Cycles {
  const [preyCounts, predatorCounts] = countsTogether(census, link);
  const [prey, predator] = [findRhythm(preyCounts), findRhythm(predatorCounts)];
  const turns = countTurns(preyCounts, predatorCounts);
  if (!prey?.isPeriodic || !predator?.isPeriodic || !areAlike(prey.periodDays, predator.periodDays)) {
    return { turns, prey, predator, isPeriodic: false, lag: null };
  }
  return { turns, prey, predator, isPeriodic: true, lag: findLag(preyCounts, predatorCounts, prey.periodDays) };
}

/** Fits the middle of their days together, away from the founders' first boom and from the last crash. */
export function fitRun(census: readonly Census[], link: FoodLink, cycles = findCycles(census, link)): RunFit | null {
  const [prey, predators] = countsTogether(census, link);
  const wanted = cycles.isPeriodic && cycles.prey ? FITTED_TURNS * cycles.prey.periodDays : FITTED_DAYS_WITHOUT_RHYTHM;
  const length = Math.min(prey.length, wanted + 1);
  const firstDay = Math.floor((prey.length - length) / 2);
  const fit = fitLotkaVolterra(prey.slice(firstDay, firstDay + length), predators.slice(firstDay, firstDay + length));
  if (!fit) return null;

  const [before, after] = [solve(fit, firstDay + 1, -1), solve(fit, prey.length - firstDay, 1)];
  const whole = (side: "prey" | "predators"): number[] => [...before[side].slice(1).reverse(), ...after[side]];
  const allDaysR2 = (rSquared(prey, whole("prey")) + rSquared(predators, whole("predators"))) / 2;
  return { ...fit, firstDay, lastDay: firstDay + length - 1, allDaysR2 };
}

function areAlike(days: number, otherDays: number): boolean {
  return Math.max(days, otherDays) <= Math.min(days, otherDays) * MAX_PERIOD_RATIO;
}

function countsTogether(census: readonly Census[], { prey, predator }: FoodLink): [number[], number[]] {
  const days = daysTogether(census, [prey, predator]);
  return [countsOf(days, prey), countsOf(days, predator)];
}
