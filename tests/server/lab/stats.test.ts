/** The laboratory's statistics, on series whose answers are known. */
import { range } from "d3-array";
import fc from "fast-check";
import { expect, test } from "vitest";
import { coexistence, medianLifetime } from "../../../server/lab/stats/coexistence.ts";
import { findLag, findRhythm } from "../../../server/lab/stats/cycles.ts";
import { fitLotkaVolterra } from "../../../server/lab/stats/lotka-volterra-fit.ts";
import { periodOf, solve, type LotkaVolterra } from "../../../server/lab/stats/lotka-volterra.ts";
import { pearson } from "../../../server/lab/stats/pearson.ts";
import { correlation } from "../../../server/lab/stats/populations.ts";
import { findCycles, fitRun } from "../../../server/lab/stats/predation.ts";
import { median, quantile } from "../../../server/lab/stats/quantiles.ts";
import { countTurns } from "../../../server/lab/stats/turns.ts";
import { censusOf, noise } from "./samples.ts";

const LINK = { predator: "wolf", prey: "rabbit" } as const;
const wave = (days: number, period: number, delay = 0) =>
  range(days).map((day) => 300 + 100 * Math.sin((2 * Math.PI * (day - delay)) / period));

test("quantiles interpolate, sort as numbers, and skip what is undefined", () => {
  expect([median([10, 9, null, 100, 1]), quantile([1, 2, 3, 4, 5], 0.1), median([null])]).toEqual([9.5, 1.4, null]);
});

test("Pearson's r matches Anscombe's first set, and is undefined for a constant series", () => {
  const x = [10, 8, 13, 9, 11, 14, 6, 4, 12, 7, 5];
  const y = [8.04, 6.95, 7.58, 8.81, 8.33, 9.96, 7.24, 4.26, 10.84, 4.82, 5.68];
  expect(pearson(x, y)).toBeCloseTo(0.8164, 4);
  expect([pearson([0.1, 0.1, 0.1], [1, 2, 4]), pearson([1, 2], [3, 5]), pearson([], [])]).toEqual([null, null, null]);
});

test("correlations use edible plants, and the days on which all the run's species live", () => {
  const census = censusOf({ rabbit: [1, 2, 3, 90, 4], wolf: [8, 6, 4, 0, 2], plant: [2, 4, 6, 0, 8] });
  expect(correlation(census, "wolf", "rabbit")).toBeCloseTo(-1);
  expect(correlation(census, "plant", "rabbit")).toBeCloseTo(1);
  const alone = censusOf({ rabbit: [1, 2, 3, 0], plant: [6, 4, 2, 0] });
  expect(correlation(alone, "plant", "rabbit")).toBeCloseTo(-1);
  expect(correlation(alone, "plant", "wolf")).toBeNull();
});

test("coexistence ends at the first extinction, and is censored if there is none", () => {
  const rabbit = [5, 5, 5, 5];
  expect(coexistence(censusOf({ rabbit, wolf: [2, 1, 0, 10] }))).toEqual({ days: 1, isCensored: false });
  expect(coexistence(censusOf({ rabbit, wolf: [2, 1, 1, 0] }))).toEqual({ days: 2, isCensored: false });
  expect(coexistence(censusOf({ rabbit, wolf: [2, 1, 1, 1] }))).toEqual({ days: 3, isCensored: true });
  expect(coexistence(censusOf({ rabbit }))).toBeNull();

  const [ended, going] = [
    { days: 10, isCensored: false },
    { days: 50, isCensored: true },
  ];
  expect(medianLifetime([ended, ended, going])).toEqual(ended);
  expect(medianLifetime([ended, going])).toEqual({ days: 30, isCensored: true });
});

test("a cycle's period and lag are found under noise, a trend and a quicker ripple", () => {
  const jitter = noise(1);
  const ripple = wave(600, 13);
  const rabbit = wave(600, 60).map((count, day) => count + day / 2 + 0.8 * ripple[day] + 30 * jitter());
  const wolf = wave(600, 60, 19).map((count) => count / 5 + 5 * jitter());
  const { isPeriodic, prey, predator, lag } = findCycles(censusOf({ rabbit, wolf }), LINK);
  expect(isPeriodic).toBe(true);
  expect(Math.abs((prey?.periodDays ?? 0) - 60)).toBeLessThanOrEqual(5);
  expect(predator?.periodDays).toBe(60);
  expect(Math.abs((lag?.days ?? 0) - 19)).toBeLessThanOrEqual(1);
  expect(findLag(wave(600, 60), wave(600, 60, 19), 60)?.days).toBe(19);
  expect(findLag(wave(600, 60, 5), wave(600, 60), 60)?.days).toBe(-5);
});

test("a flat line, a slope, two turns and unlike periods have no steady period, and wandering seldom has", () => {
  expect([range(200).map(() => 7), range(200), wave(120, 60), []].map(findRhythm)).toEqual([null, null, null, null]);
  expect(findCycles(censusOf({ rabbit: wave(600, 13), wolf: wave(600, 60) }), LINK).isPeriodic).toBe(false);

  const jitter = noise(2);
  const wander = (level = 0) => range(400).map(() => 1000 + (level = 0.95 * level + 10 * jitter()));
  const cycling = range(100).filter(() => findCycles(censusOf({ rabbit: wander(), wolf: wander() }), LINK).isPeriodic);
  expect(cycling.length).toBeLessThanOrEqual(5);
});

const MODEL: LotkaVolterra = {
  alpha: 0.2,
  beta: 0.004,
  gamma: 0.08,
  delta: 0.0002,
  startPrey: 900,
  startPredators: 30,
};
const PARAMETERS = ["alpha", "beta", "gamma", "delta"] as const;

/** In small plain steps, so as to share nothing with the solver under test. */
function simulate({ alpha, beta, gamma, delta, startPrey, startPredators }: LotkaVolterra, days: number) {
  const steps = 500;
  let [x, y] = [startPrey, startPredators];
  const [prey, predators]: number[][] = [[], []];
  for (let day = 0; day <= days; day++) {
    prey.push(x);
    predators.push(y);
    for (let step = 0; step < steps; step++) {
      x += (alpha * x - beta * x * y) / steps;
      y += (delta * x * y - gamma * y) / steps;
    }
  }
  return { prey, predators };
}

test("an orbit closes after its period, which for a small one is 2π/√(αγ)", () => {
  expect(solve(MODEL, 101, periodOf(MODEL) / 100).prey[100]).toBeCloseTo(MODEL.startPrey, 0);
  expect(periodOf({ ...MODEL, startPrey: 401, startPredators: 50 })).toBeCloseTo((2 * Math.PI) / Math.sqrt(0.016), 2);
});

test("the fit recovers the four parameters of any Lotka-Volterra series", () => {
  const share = fc.integer({ min: 50, max: 150 }).map((percent) => percent / 100);
  fc.assert(
    fc.property(share, share, share, (a, b, c) => {
      const model = { ...MODEL, alpha: MODEL.alpha * a, gamma: MODEL.gamma * b, startPredators: 20 * c };
      const { prey, predators } = simulate(model, 180);
      const fit = fitLotkaVolterra(prey, predators)!;
      for (const key of PARAMETERS) expect(fit[key] / model[key]).toBeCloseTo(1, 2);
      expect(Math.min(fit.preyR2, fit.predatorR2)).toBeGreaterThan(0.999);
    }),
    { seed: 1, numRuns: 3 },
  );
});

test("it recovers them within 5% from the middle of a long, noisy run of whole animals", () => {
  const jitter = noise(3);
  const [rabbit, wolf] = Object.values(simulate(MODEL, 1000)).map((series) =>
    series.map((count) => Math.round(count * (1 + 0.15 * jitter()))),
  );
  const fit = fitRun(censusOf({ rabbit, wolf }), LINK)!;
  for (const key of PARAMETERS) expect(fit[key] / MODEL[key]).toBeCloseTo(1, 1);
  expect(fit.periodDays).toBeCloseTo(periodOf(MODEL), 0);
  expect(Math.abs(fit.firstDay + fit.lastDay - 1000)).toBeLessThanOrEqual(1);
  expect(fit.allDaysR2).toBeGreaterThan(0.8);
});

test("noise gets a poor fit, and too little to fit gets none", () => {
  const jitter = noise(4);
  const [rabbit, wolf] = [300, 50].map((level) => range(150).map(() => level + 20 * jitter()));
  const fit = fitLotkaVolterra(rabbit, wolf)!;
  expect(Math.max(fit.preyR2, fit.predatorR2)).toBeLessThan(0.2);
  expect(fitRun(censusOf({ rabbit }), LINK)).toBeNull();
  expect(fitRun(censusOf({ rabbit, wolf: wolf.with(10, 0) }), LINK)).toBeNull();
  expect(fitRun(censusOf({ rabbit, wolf: wolf.map(() => 3) }), LINK)).toBeNull();
});

test("whatever the counts, a fit is finite and positive", () => {
  const count = fc.oneof(fc.integer({ min: 1, max: 3 }), fc.integer({ min: 1, max: 200_000 }));
  fc.assert(
    fc.property(fc.array(fc.tuple(count, count), { minLength: 20, maxLength: 30 }), (days) => {
      const fit = fitLotkaVolterra(
        days.map(([prey]) => prey),
        days.map(([, predators]) => predators),
      )!;
      expect(Object.values(fit).filter((value) => !Number.isFinite(value))).toEqual([]);
      expect(Math.min(...PARAMETERS.map((key) => fit[key]), fit.periodDays)).toBeGreaterThan(0);
    }),
    { seed: 1, numRuns: 4 },
  );
});

test("turns count uneven cycles in their direction, and not counts that rise and fall together", () => {
  // Twelve turns, at periods from about 60 to 120 days.
  const uneven = (delay: number) =>
    range(1000).map((day) => 300 + 100 * Math.sin(2 * Math.PI * (0.012 * day + 0.3 * Math.sin(day / 79.6) - delay)));
  expect(countTurns(uneven(0), uneven(0.25))).toBeCloseTo(12, 0);
  expect(countTurns(uneven(0.25), uneven(0))).toBeCloseTo(-12, 0);
  const random = noise(5);
  const together = range(20).map(() =>
    countTurns(...([0, 0].map(() => uneven(0).map((count) => count + 30 * random())) as [number[], number[]])),
  );
  expect(Math.abs(median(together)!)).toBeLessThan(2);
  expect([countTurns(wave(100, 30), wave(100, 30, 7)), countTurns(wave(200, 30), Array(200).fill(5))]).toEqual([
    null,
    null,
  ]);
});
