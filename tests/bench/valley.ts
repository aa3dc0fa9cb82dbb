/**
 * `npx tsx tests/bench/valley.ts TRIAL SEEDS [DAYS] [PRESET]`: the valley's trials of docs/validation.md, one JSON line
 * a seed. TRIAL is lasts, drained, speed or coat. PRESET is for the first two.
 */
import type { Rules } from "../../shared/content/rules.ts";
import { SPECIES_KEYS } from "../../shared/content/species.ts";
import { TICKS_PER_DAY, TICKS_PER_SECOND } from "../../shared/content/time.ts";
import { countLife } from "../../shared/sim/index.ts";
import { livingRows } from "../../shared/sim/view/census.ts";
import * as trials from "../support/valley-trials.ts";

const [trial = "lasts", seeds = "1,2,3,4,5,6,7,8,9,10", daysAsked, preset = "valley"] = process.argv.slice(2);

const DAYS_BEFORE_DRAINING = 10;

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const mean = (values: number[]) => sum(values) / values.length;
const swingOf = (values: number[]) => Math.max(...values) / Math.min(...values);
const round = (value: number) => Number(value.toPrecision(3));

function lasts(seed: number, days = 1000) {
  const world = trials.open(seed, {}, preset);
  const before = process.cpuUsage();
  trials.leaveAlone(world, days);
  const { user, system } = process.cpuUsage(before);
  const counts = SPECIES_KEYS.map((key) => world.history.map(({ species }) => species[key].count));
  const yearDays = 12 * world.rules["climate.monthDays"];
  const yearsOf = (daily: number[]) =>
    Array.from({ length: Math.floor(daily.length / yearDays) }, (_, year) =>
      daily.slice(year * yearDays, (year + 1) * yearDays),
    );
  return {
    day: world.tick / TICKS_PER_DAY,
    lost: trials.lostIn(world),
    animals: Math.round(sum(counts.map(mean))),
    leastMeanMost: counts.map((each) => [Math.min(...each), Math.round(mean(each)), Math.max(...each)]),
    swingInAYear: counts.map((each) => round(mean(yearsOf(each).map(swingOf)))),
    swingBetweenYears: counts.map((each) => round(swingOf(yearsOf(each).map(mean)))),
    rabbitSpeed: trials.rabbitsOf(world).speed,
    timesRealTime: Math.round(world.tick / TICKS_PER_SECOND / ((user + system) / 1e6)),
  };
}

function drained(seed: number, days = 100) {
  const world = trials.open(seed, {}, preset);
  trials.leaveAlone(world, DAYS_BEFORE_DRAINING);
  trials.drain(world, days);
  return { daysDrained: world.tick / TICKS_PER_DAY - DAYS_BEFORE_DRAINING, left: countLife(world) };
}

function select(seed: number, days: number, wolvesPerRabbit: number, rules: Partial<Rules> = {}) {
  const world = trials.open(seed, { ...trials.QUARTER, ...rules });
  const { animals, land, topology } = world;
  const snowShares: number[] = [];
  const toldOnDay: Record<string, number> = {};
  for (const news of trials.keepWolves(world, wolvesPerRabbit, days)) {
    const snows = livingRows(world, 0).map((row) => land.snow[topology.tileAt(animals.x[row], animals.y[row])]);
    snowShares.push(mean(snows.map((snow) => Number(snow > 0.01))));
    for (const change of ["faster", "paler"] as const)
      if (trials.tellsOf(change, news)) toldOnDay[change] ??= world.tick / TICKS_PER_DAY;
  }
  const { count, speed, coat } = trials.rabbitsOf(world);
  if (count === 0) throw new Error(`The rabbits of seed ${seed} died out, so there is nothing to compare.`);
  return { count, speed: speed!, coat: coat!, onSnow: round(mean(snowShares)), toldOnDay };
}

function speedTrial(seed: number, days = 100) {
  const [treated, control] = [trials.HEAVY_PRESSURE, 0].map((wolves) => select(seed, days, wolves));
  return { treated, control, difference: treated.speed - control.speed };
}

function coatTrial(seed: number, days = 150) {
  const [treated, control] = [trials.SNOWY, trials.SNOWLESS].map((rules) =>
    select(seed, days, trials.HEAVY_PRESSURE, rules),
  );
  return { treated, control, difference: treated.coat - control.coat };
}

const play = new Map<string, (seed: number, days?: number) => object>(
  Object.entries({ lasts, drained, speed: speedTrial, coat: coatTrial }),
).get(trial);
if (!play) throw new Error(`There is no trial called "${trial}". Choose lasts, drained, speed or coat.`);
const differences: number[] = [];
for (const seed of seeds.split(",").map(Number)) {
  const result = play(seed, daysAsked ? Number(daysAsked) : undefined);
  console.log(JSON.stringify({ trial, preset, seed, ...result }));
  if ("difference" in result) differences.push(result.difference as number);
}
if (differences.length > 1) {
  const middle = mean(differences);
  const error = Math.sqrt(mean(differences.map((each) => (each - middle) ** 2)) / (differences.length - 1));
  console.log(JSON.stringify({ trial, meanDifference: round(middle), standardError: round(error) }));
}
