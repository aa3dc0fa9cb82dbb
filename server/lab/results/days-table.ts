/** days.csv: the daily overview of every run, after the columns that say which run it is. */
import { OVERVIEW_COLUMNS, overviewRow, type Cell } from "../../../shared/sim/index.ts";
import { csvHeader, csvRows } from "../../csv.ts";
import type { Experiment } from "../experiment.ts";
import type { FinishedRun } from "../runs/shelf.ts";

export function daysHeader({ varied }: Experiment): string {
  return csvHeader(["run", "seed", ...varied.map(({ key }) => key), ...OVERVIEW_COLUMNS]);
}

export function dayRows(run: FinishedRun, number: number, values: readonly Cell[]): string {
  return csvRows(overviewOf(run).map((row) => [number, run.spec.seed, ...values, ...row]));
}

function overviewOf({ marks }: FinishedRun): Cell[][] {
  return marks.map((mark, day) => overviewRow(mark, marks[day + 1] ?? mark));
}
