/** What the model has to reproduce, and whether it does. */
import { formatCount } from "../../../shared/protocol/words.ts";
import type { FinishedRun } from "../play-runs.ts";
import { countsOf } from "../stats/populations.ts";
import { median } from "../stats/quantiles.ts";
import { MEADOW, MEADOW_SPEED, neutral, RABBITS_ALONE, SPEED_DAY, type RunsOf } from "./experiments.ts";
import {
  cyclesOf,
  daysOf,
  decimal,
  estimate,
  medianCorrelations,
  span,
  usualRange,
  withError,
  type Estimate,
} from "./figures.ts";

export interface Target {
  what: string;
  thesis: string;
  needed: string;
  ours: string;
  isMet: boolean;
}

const BAND_FROM_DAY = 100;
const LASTING = [
  { days: 400, runs: 6, thesis: "Several" },
  { days: 1000, runs: 3, thesis: "One" },
];
const RANGES = [
  { species: "rabbit", low: 200, high: 1000 },
  { species: "wolf", low: 30, high: 115 },
] as const;
/** How far outside the thesis's range, as a share of its width, still counts as about that range. */
const RANGE_SLACK = 0.2;
/** Counts that have nothing to do with each other seldom make so many. */
const LEAST_TURNS = 6;
const CORRELATIONS = [
  { pair: "wolves and rabbits", thesis: -0.49 },
  { pair: "plants and rabbits", thesis: -0.92 },
  { pair: "plants and wolves", thesis: 0.5 },
];
const CORRELATION_SLACK = 0.3;
const LEAST_SPEED_GAIN = 0.08;

export function checkTargets(runsOf: RunsOf): Target[] {
  const meadow = runsOf(MEADOW);
  return [
    ...RABBITS_ALONE.map((band) => checkBand(band, runsOf(band.trial))),
    ...checkLasting(meadow),
    ...checkRanges(meadow),
    checkCycles(meadow),
    ...checkCorrelations(meadow),
    checkSpeed(runsOf(MEADOW_SPEED), runsOf(neutral(MEADOW_SPEED))),
  ];
}

function checkBand({ plants, low, high }: (typeof RABBITS_ALONE)[number], runs: FinishedRun[]): Target {
  const series = runs.map(({ census }) => countsOf(census, "rabbit"));
  const medians = series.map((counts) => median(counts.slice(BAND_FROM_DAY + 1)) ?? 0);
  const middle = median(medians) ?? 0;
  const lost = series.filter((counts) => counts.includes(0)).length;
  return {
    what: `Rabbits alone, ${plants} plants`,
    thesis: span([low, high]),
    needed: "The median in that band; none dies out",
    ours: `${formatCount(middle)} (runs: ${span(medians)}); ${lost} died out`,
    isMet: middle >= low && middle <= high && lost === 0,
  };
}

function checkLasting(meadow: FinishedRun[]): Target[] {
  return LASTING.map(({ days, runs, thesis }) => {
    const lasted = meadow.filter((run) => daysOf(run) >= days).length;
    const what = `Meadows with both species on day ${formatCount(days)}`;
    return { what, thesis, needed: `${runs} or more`, ours: `${lasted} of ${meadow.length}`, isMet: lasted >= runs };
  });
}

function checkRanges(meadow: FinishedRun[]): Target[] {
  return RANGES.map(({ species, low, high }) => {
    const ours = usualRange(meadow, species);
    const slack = (high - low) * RANGE_SLACK;
    return {
      what: `Usual ${species} numbers`,
      thesis: span([low, high]),
      needed: `Within ${span([low - slack, high + slack])}`,
      ours: span(ours),
      isMet: ours[0] >= low - slack && ours[1] <= high + slack,
    };
  });
}

function checkCycles(meadow: FinishedRun[]): Target {
  const lasting = meadow.filter((run) => daysOf(run) >= LASTING[0].days);
  const turns = lasting.map((run) => cyclesOf(run).turns ?? 0);
  const steady = lasting.filter((run) => cyclesOf(run).isPeriodic).length;
  return {
    what: `Cycles, in meadows that last ${LASTING[0].days} days`,
    thesis: "Judged by eye",
    needed: `${LEAST_TURNS} or more in most`,
    ours: `${span(turns)} a run; a steady period in ${steady} of ${lasting.length}`,
    isMet: (median(turns) ?? 0) >= LEAST_TURNS,
  };
}

function checkCorrelations(meadow: FinishedRun[]): Target[] {
  return medianCorrelations(meadow).map((ours, index) => {
    const { pair, thesis } = CORRELATIONS[index];
    return {
      what: `Correlation of ${pair}`,
      thesis: decimal(thesis),
      needed: `The median within ${CORRELATION_SLACK}`,
      ours: decimal(ours),
      isMet: ours !== null && Math.abs(ours - thesis) <= CORRELATION_SLACK,
    };
  });
}

function checkSpeed(selected: FinishedRun[], drifting: FinishedRun[]): Target {
  const speedOf = (runs: FinishedRun[]): Estimate =>
    estimate(runs.map(({ census }) => census[SPEED_DAY].species.rabbit.speed));
  const [on, off] = [speedOf(selected), speedOf(drifting)];
  const gain = { mean: on.mean - off.mean, standardError: Math.hypot(on.standardError, off.standardError) };
  return {
    what: `Rabbit speed on day ${SPEED_DAY}, above \`neutral\``,
    thesis: "Not tested",
    needed: `${LEAST_SPEED_GAIN} or more`,
    ours: `${withError(gain)}: ${decimal(on.mean)} in ${on.count} runs, ${decimal(off.mean)} in ${off.count}`,
    isMet: gain.mean >= LEAST_SPEED_GAIN,
  };
}
