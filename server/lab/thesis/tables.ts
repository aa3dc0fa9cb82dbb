/** The tables of docs/validation.md. */
import { sum } from "d3-array";
import { SPECIES, type SpeciesKey } from "../../../shared/content/species.ts";
import { NATURAL_CAUSE_KEYS } from "../../../shared/content/states.ts";
import { capitalise, formatCount, formatPercent } from "../../../shared/protocol/words.ts";
import { OVERVIEW_COLUMNS, overviewRow } from "../../../shared/sim/index.ts";
import type { FinishedRun } from "../play-runs.ts";
import { TRAIT_KEYS } from "../results/curves.ts";
import { median } from "../stats/quantiles.ts";
import * as experiments from "./experiments.ts";
import { cyclesOf, daysOf, decimal, estimate, medianCorrelations, span, usualRange, withError } from "./figures.ts";
import type { Table } from "./figures.ts";
import type { YoungBySpeed } from "./selection.ts";
import type { Target } from "./targets.ts";

const { LARGE, MEADOW, MEADOW_CLONES, MEADOW_NO_CALL, MEADOW_SPEED, neutral, RABBITS_ALONE, SMALL } = experiments;
/** Wolves are often gone from the small meadow soon after. */
const SMALL_TRAIT_DAY = 50;
/** Too few days before the end for a dwindling species to have recovered. */
const LAST_DAYS = 30;

const FATES: [string, experiments.Trial][] = [
  ["`meadow`", MEADOW],
  ["`genetics=off`", MEADOW_CLONES],
  ["`genetics=neutral`", neutral(MEADOW_SPEED)],
  ["No mate call", MEADOW_NO_CALL],
  ["`meadow-small`", SMALL],
  ["`meadow-large`", LARGE],
];

export function targetsTable(targets: readonly Target[]): Table {
  const rows = targets.map(({ what, thesis, needed, ours, isMet }) => [
    what,
    thesis,
    needed,
    ours,
    isMet ? "Yes" : "No",
  ]);
  return [["", "Thesis", "Needed", "Ours", "Met"], ...rows];
}

export function meadowTable(runsOf: experiments.RunsOf): Table {
  const rows = runsOf(MEADOW).map((run) => {
    const turns = cyclesOf(run).turns?.toFixed(0) ?? "";
    return [String(run.spec.seed), formatCount(daysOf(run)), ...rangesAndCorrelations([run]), turns];
  });
  return [["Seed", "Days together", "Rabbits", "Wolves", "Correlations", "Cycles"], ...rows];
}

export function fatesTable(runsOf: experiments.RunsOf): Table {
  const rows = FATES.map(([name, trial]) => {
    const runs = runsOf(trial);
    const days = runs.map(daysOf);
    const lasted = `${days.filter((each) => each === trial.days).length} of ${runs.length}`;
    const lostRabbits = runs.filter(({ census }) => census[trial.days].species.rabbit.count === 0).length;
    const together = `${formatCount(median(days) ?? 0)} (${span(days)})`;
    return [name, formatCount(trial.days), lasted, together, String(lostRabbits), ...rangesAndCorrelations(runs)];
  });
  const head = ["Days run", "Both alive at the end", "Days together", "Runs that lost rabbits"];
  return [["", ...head, "Rabbits", "Wolves", "Correlations"], ...rows];
}

export function causesTable(runsOf: experiments.RunsOf): Table {
  const rows = FATES.map(([name, trial]) => {
    const runs = runsOf(trial);
    const lows = runs
      .filter((run) => daysOf(run) < trial.days)
      .map((run) => run.census.slice(Math.max(0, daysOf(run) - LAST_DAYS), daysOf(run) + 2))
      .map((days) => Math.min(...days.map(({ species }) => species.rabbit.count)));
    const fewest = lows.length === 0 ? "" : `${formatCount(median(lows) ?? 0)} (${span(lows)})`;
    return [name, causeShares(runs, "rabbit"), causeShares(runs, "wolf"), fewest];
  });
  const causes = NATURAL_CAUSE_KEYS.join(", ");
  return [
    ["", `Rabbits: ${causes}`, `Wolves: ${causes}`, `Fewest rabbits in the ${LAST_DAYS} days before an extinction`],
    ...rows,
  ];
}

export function traitsTable(runsOf: experiments.RunsOf): Table {
  const worlds: [string, experiments.Trial, number][] = [
    ...RABBITS_ALONE.map(({ plants, trial }): [string, experiments.Trial, number] => [
      `Alone, ${plants} plants`,
      trial,
      trial.days,
    ]),
    ["`meadow-small`", SMALL, SMALL_TRAIT_DAY],
    ["`meadow`", MEADOW_SPEED, MEADOW_SPEED.days],
    ["`meadow-large`", LARGE, LARGE.days],
  ];
  const rows = worlds.flatMap(([name, trial, day]) =>
    SPECIES.filter(({ key }) => runsOf(trial).some(({ census }) => census[0].species[key].count > 0)).map(
      ({ key, plural }) => {
        const sides = [trial, neutral(trial)].map((side) => runsOf(side).map(({ census }) => census[day].species[key]));
        const alive = sides.map((side) => side.filter(({ count }) => count > 0).length).join(", ");
        const traits = TRAIT_KEYS.flatMap((trait) => sides.map((side) => estimate(side.map((each) => each[trait]))));
        return [name, String(day), capitalise(plural), alive, ...traits.map(withError)];
      },
    ),
  );
  return [["", "Day", "", "Runs", ...TRAIT_KEYS.flatMap((trait) => [capitalise(trait), "Neutral"])], ...rows];
}

export function selectionTable(byGenetics: Record<string, YoungBySpeed[]>): Table {
  const rows = Object.entries(byGenetics).map(([genetics, runs]) => {
    const gains = runs.map(({ fastestThird, slowestThird }) => fastestThird - slowestThird);
    return [
      `\`genetics=${genetics}\``,
      decimal(estimate(runs.map((run) => run.slowestThird)).mean),
      decimal(estimate(runs.map((run) => run.fastestThird)).mean),
      withError(estimate(gains)),
      `${gains.filter((gain) => gain > 0).length} of ${runs.length}`,
    ];
  });
  return [["", "Young of a slow doe", "Of a fast doe", "Difference", "Runs in which the fast left more"], ...rows];
}

function rangesAndCorrelations(runs: readonly FinishedRun[]): string[] {
  const ranges = [usualRange(runs, "rabbit"), usualRange(runs, "wolf")].map(span);
  return [...ranges, medianCorrelations(runs).map(decimal).join(", ")];
}

/** Over the days on which both species lived. */
function causeShares(runs: readonly FinishedRun[], species: SpeciesKey): string {
  const rows = runs.map((run) => overviewRow(run.marks[0], run.marks[daysOf(run)]));
  const deaths = NATURAL_CAUSE_KEYS.map((cause) =>
    sum(rows, (row) => Number(row[OVERVIEW_COLUMNS.indexOf(`${species}_died_${cause}`)])),
  );
  return deaths.map((count) => formatPercent(count / sum(deaths))).join(", ");
}
