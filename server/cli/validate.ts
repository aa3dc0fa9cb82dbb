/** `npm run validate`: repeats the thesis's experiments, and prints the tables of docs/validation.md. */
import { Command } from "commander";
import { MAX_SEED } from "../../shared/content/limits.ts";
import { createWorld } from "../../shared/sim/index.ts";
import { playRuns } from "../lab/play-runs.ts";
import { MEADOW, neutral, specsOf, SPEED_SEEDS, TRIALS, type RunsOf, type Trial } from "../lab/thesis/experiments.ts";
import type { Table } from "../lab/thesis/figures.ts";
import { countYoungBySpeed, type YoungBySpeed } from "../lab/thesis/selection.ts";
import * as tables from "../lab/thesis/tables.ts";
import { checkTargets } from "../lab/thesis/targets.ts";
import { runProgram } from "./program.ts";
import { SweepProgress } from "./sweep-progress.ts";
import { parseWholeNumber } from "./whole-number.ts";

async function validate(flags: { firstSeed: string; out: string }): Promise<void> {
  const firstSeed = parseWholeNumber("--first-seed", flags.firstSeed, MAX_SEED - SPEED_SEEDS);
  const runsOf = await playTrials(firstSeed, flags.out);
  process.stderr.write("Following does through their lives.\n");
  const followDoes = (trial: Trial): YoungBySpeed[] =>
    specsOf(trial, firstSeed).map((spec) => countYoungBySpeed(createWorld(spec)));
  const targets = checkTargets(runsOf);
  const sections: Record<string, Table> = {
    Targets: tables.targetsTable(targets),
    Selection: tables.selectionTable({ on: followDoes(MEADOW), neutral: followDoes(neutral(MEADOW)) }),
    Traits: tables.traitsTable(runsOf),
    "The meadow, run by run": tables.meadowTable(runsOf),
    "Other worlds": tables.fatesTable(runsOf),
    Deaths: tables.causesTable(runsOf),
  };
  for (const [title, table] of Object.entries(sections)) process.stdout.write(`## ${title}\n\n${markdown(table)}\n`);
  process.stdout.write(`${targets.filter(({ isMet }) => isMet).length} of ${targets.length} targets met.\n`);
}

async function playTrials(firstSeed: number, folder: string): Promise<RunsOf> {
  const progress = new SweepProgress();
  const specs = TRIALS.flatMap((trial) => specsOf(trial, firstSeed));
  const runs = await playRuns(specs, folder, { onProgress: (news) => progress.playing(news) }).finally(() =>
    progress.stop(),
  );
  const byTrial = new Map(TRIALS.map((trial) => [JSON.stringify(trial), runs.splice(0, trial.seeds)]));
  return (trial) => {
    const found = byTrial.get(JSON.stringify(trial));
    if (!found) throw new Error(`${JSON.stringify(trial)} is not among the trials.`);
    return found;
  };
}

function markdown([head, ...rows]: Table): string {
  const widths = head.map((_, column) => Math.max(3, ...[head, ...rows].map((row) => row[column].length)));
  const lines = [head, widths.map((width) => "-".repeat(width)), ...rows];
  return lines.map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |\n`).join("");
}

const program = new Command("npm run validate --")
  .description("repeat the experiments of the thesis's chapter 5, and say which targets are met")
  .option("--first-seed <N>", "the first of the seeds, which run on from it", "1")
  .option("--out <DIR>", "where finished runs are kept, so that the same command carries on", "validation")
  .exitOverride()
  .action(validate);

await runProgram(program, process.argv.slice(2));
