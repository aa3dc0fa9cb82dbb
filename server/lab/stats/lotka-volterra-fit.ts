/** Fits one unbroken Lotka-Volterra curve to two daily series, by least squares. */
import { cross, deviation, least, mean, pairs, range, sort, sum } from "d3-array";
import { levenbergMarquardt } from "ml-levenberg-marquardt";
import { fitLine } from "./line.ts";
import { periodOf, solve, type Course, type LotkaVolterra } from "./lotka-volterra.ts";
import { centred, dot, isConstant } from "./pearson.ts";

export const MIN_FIT_DAYS = 20;
const MAX_POINTS = 200;
/** The error has a valley for each number of turns, so the search starts from many: these turns, at these phases. */
const TURNS = range(0.5, 6.1, 0.25);
const PHASES = range(8).map((eighth) => (eighth * Math.PI) / 4);
const REFINED_GUESSES = 3;
/** How far, as a logarithm, the search may take any of the six numbers from its guess. */
const SEARCH_REACH = 4;

export interface Fit extends LotkaVolterra {
  periodDays: number;
  /** The share of each series' variance that the curve explains. Below 0, a flat line does better. */
  preyR2: number;
  predatorR2: number;
}

/** The logarithms of α, γ, both equilibria and both starts: any values give a model, and they vary independently. */
type Guess = number[];

/** Every count must be above zero. Null if the series are too short, or one is constant. */
export function fitLotkaVolterra(prey: readonly number[], predators: readonly number[]): Fit | null {
  const stepDays = Math.ceil(prey.length / MAX_POINTS);
  const sample = (series: readonly number[]): number[] => series.filter((_, day) => day % stepDays === 0);
  const seen = { prey: sample(prey), predators: sample(predators) };
  if (prey.length < MIN_FIT_DAYS || isConstant(seen.prey) || isConstant(seen.predators)) return null;

  // Each series is measured in its own standard deviations, so that the few predators count as much as the many prey.
  const [preySpread = 1, predatorSpread = 1] = [deviation(seen.prey), deviation(seen.predators)];
  const join = (course: Course): number[] => [
    ...course.prey.map((count) => count / preySpread),
    ...course.predators.map((count) => count / predatorSpread),
  ];
  const target = join(seen);
  const predict = (guess: Guess): number[] => join(solve(modelOf(guess), seen.prey.length, stepDays));
  const errorOf = (guess: Guess): number => squaredError(target, predict(guess));
  const refine = (guess: Guess): Guess =>
    levenbergMarquardt(
      { x: range(target.length), y: target },
      (trial) => {
        const predicted = predict(trial);
        return (index) => predicted[index];
      },
      {
        initialValues: guess,
        minValues: guess.map((value) => value - SEARCH_REACH),
        maxValues: guess.map((value) => value + SEARCH_REACH),
        damping: 10,
        gradientDifference: 1e-5,
        maxIterations: 25,
      },
    ).parameterValues;

  const waves = waveGuesses(seen, stepDays).map((guess) => ({ guess, error: errorOf(guess) }));
  const bestWaves = sort(waves, ({ error }) => error).slice(0, REFINED_GUESSES);
  const guesses = [...bestWaves.map(({ guess }) => guess), ...growthGuesses(seen, stepDays)];
  const model = modelOf(refine(least(guesses.map(refine), errorOf) ?? guesses[0]));
  const curve = solve(model, prey.length, 1);
  const [preyR2, predatorR2] = [rSquared(prey, curve.prey), rSquared(predators, curve.predators)];
  return { ...model, periodDays: periodOf(model), preyR2, predatorR2 };
}

export function rSquared(seen: readonly number[], predicted: readonly number[]): number {
  const spread = centred(seen);
  return 1 - squaredError(seen, predicted) / dot(spread, spread);
}

function squaredError(seen: readonly number[], predicted: readonly number[]): number {
  return sum(seen, (value, index) => (value - predicted[index]) ** 2);
}

function modelOf(guess: Guess): LotkaVolterra {
  const [alpha, gamma, restingPrey, restingPredators, startPrey, startPredators] = guess.map(Math.exp);
  return { alpha, beta: alpha / restingPredators, gamma, delta: gamma / restingPrey, startPrey, startPredators };
}

/** Near their equilibrium, the equations give two sine waves a quarter of a turn apart. */
function waveGuesses({ prey, predators }: Course, stepDays: number): Guess[] {
  const [x, y] = [prey, predators].map((series) => Math.log(mean(series) ?? 1));
  const [xSwing, ySwing] = [prey, predators].map((series) => Math.SQRT2 * (deviation(series, Math.log) ?? 1));
  return cross(TURNS, PHASES, (turns, phase) => {
    const pace = (2 * Math.PI * turns) / (prey.length * stepDays);
    const rates = [(pace * xSwing) / ySwing, (pace * ySwing) / xSwing].map(Math.log);
    return [...rates, x, y, x + xSwing * Math.cos(phase), y + ySwing * Math.sin(phase)];
  });
}

/** Each population's growth rate is a straight line in the other's count. This finds orbits too wide to be waves. */
function growthGuesses({ prey, predators }: Course, stepDays: number): Guess[] {
  const growth = (series: number[]): number[] => pairs(series, (from, to) => Math.log(to / from) / stepDays);
  const midway = (series: number[]): number[] => pairs(series, (from, to) => (from + to) / 2);
  const { intercept: alpha, slope: minusBeta } = fitLine(midway(predators), growth(prey));
  const { intercept: minusGamma, slope: delta } = fitLine(midway(prey), growth(predators));
  const guess = [alpha, -minusGamma, -minusGamma / delta, -alpha / minusBeta, prey[0], predators[0]].map(Math.log);
  return guess.every(Number.isFinite) ? [guess] : [];
}
