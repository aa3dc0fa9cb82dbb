/** The experiments of the thesis's chapter 5, with what it found. */
import { range } from "d3-array";
import type { Rules } from "../../../shared/content/rules.ts";
import { findPreset } from "../../../shared/protocol/rules.ts";
import type { FinishedRun, RunSpec } from "../play-runs.ts";

export const SEEDS = 10;
/** Single runs scatter by as much as selection adds, so the test of speed takes more of them. */
export const SPEED_SEEDS = 20;
export const SPEED_DAY = 300;

/** Runs that differ only in their seed. */
export interface Trial {
  preset: string;
  rules: Partial<Rules>;
  seeds: number;
  days: number;
}

/** Gives a trial's runs, once they have been played. */
export type RunsOf = (trial: Trial) => FinishedRun[];

function trial(preset: string, days: number, rules: Partial<Rules> = {}, seeds = SEEDS): Trial {
  return { preset, rules, seeds, days };
}

/** The same, with genes that are inherited but do nothing. */
export function neutral(original: Trial): Trial {
  return { ...original, rules: { ...original.rules, genetics: "neutral" } };
}

export const RABBITS_ALONE = [
  { plants: 50, low: 100, high: 250 },
  { plants: 200, low: 300, high: 600 },
  { plants: 400, low: 700, high: 900 },
].map((band) => ({ ...band, trial: trial("meadow-small", 500, { "start.wolf": 0, "start.plants": band.plants }) }));

export const MEADOW = trial("meadow", 1000);
export const MEADOW_SPEED = trial("meadow", SPEED_DAY, {}, SPEED_SEEDS);
export const MEADOW_CLONES = trial("meadow", 400, { genetics: "off" });
export const MEADOW_NO_CALL = trial("meadow", 400, { "wolf.mateCallTiles": 0 });
export const SMALL = trial("meadow-small", 300);
export const LARGE = trial("meadow-large", 300);

export const TRIALS: readonly Trial[] = [
  MEADOW,
  MEADOW_CLONES,
  MEADOW_NO_CALL,
  ...[MEADOW_SPEED, SMALL, LARGE, ...RABBITS_ALONE.map((each) => each.trial)].flatMap((each) => [each, neutral(each)]),
];

export function specsOf({ preset, rules, seeds, days }: Trial, firstSeed: number): RunSpec[] {
  return range(firstSeed, firstSeed + seeds).map((seed) => ({
    preset: findPreset(preset),
    seed,
    rules: { ...rules, immigration: "off" },
    days,
  }));
}
