/** `wildmere run`: plays a world for some days with nobody watching, and reports on it. */
import { resolve } from "node:path";
import { TICKS_PER_DAY } from "../../shared/content/time.ts";
import { Refusal } from "../../shared/protocol/refusal.ts";
import {
  hashWorld,
  livingAnimals,
  saveWorld,
  step,
  takeCensus,
  takeEvents,
  type World,
} from "../../shared/sim/index.ts";
import { checkWritable, writeAtomically } from "./files.ts";
import { openWorld, type WorldFlags } from "./open-world.ts";
import { showProgress } from "./progress.ts";
import { logPaths, prepareLogFolder, RunLogs } from "./run-logs.ts";
import { summarise, type RunReport } from "./run-report.ts";
import { parseWholeNumber } from "./whole-number.ts";

/** The report holds a census for each day, and has to fit in one string. */
const MAX_DAYS = 1_000_000;

export interface RunFlags extends WorldFlags {
  days?: string;
  save?: string;
  out?: string;
  json?: boolean;
}

export async function run(flags: RunFlags): Promise<void> {
  if (flags.days === undefined) throw new Refusal("Say how long to run, with --days N.");
  const days = parseWholeNumber("--days", flags.days, MAX_DAYS);
  const world = await openWorld(flags);
  checkOutputs(flags);
  const logs = flags.out === undefined ? null : new RunLogs(flags.out, world);

  const report = play(world, days, logs);
  const had = world.kinds.filter((_, kind) => world.ledger[kind].added > 0);
  // The report comes first, so that a disk that filled up meanwhile does not cost both.
  await new Promise((written) =>
    process.stdout.write(
      flags.json ? `${JSON.stringify(report)}\n` : summarise(report, had, world.rules.flora === "evolving"),
      written,
    ),
  );
  if (flags.save !== undefined) writeAtomically(flags.save, saveWorld(world));
  for (const warning of logs?.finish() ?? []) process.stderr.write(`${warning}\n`);
}

/** The folder comes first, since the save may be meant to go in it. */
function checkOutputs({ out, save }: RunFlags): void {
  if (out !== undefined) prepareLogFolder(out);
  if (save === undefined) return;
  checkWritable(save);
  if (out === undefined || !logPaths(resolve(out)).includes(resolve(save))) return;
  throw new Refusal(`--save ${JSON.stringify(save)} would replace one of the logs. Give the save another name.`);
}

function play(world: World, days: number, logs: RunLogs | null): RunReport {
  const census = [takeCensus(world)];
  const events: RunReport["events"] = [];
  const progress = showProgress(days);
  let animalSteps = 0;
  let cpuMicroseconds = 0;
  const runTicks = (ticks: number): void => {
    const before = process.cpuUsage();
    for (let tick = 0; tick < ticks; tick++) {
      animalSteps += livingAnimals(world);
      step(world);
    }
    const { user, system } = process.cpuUsage(before);
    cpuMicroseconds += user + system;
  };
  const ticksPastMidnight = world.tick % TICKS_PER_DAY;

  for (let day = 1; day <= days; day++) {
    runTicks(TICKS_PER_DAY - ticksPastMidnight);
    logs?.turnDay();
    runTicks(ticksPastMidnight);
    census.push(takeCensus(world));
    for (const event of takeEvents(world)) events.push({ ...event, day: Math.floor(event.tick / TICKS_PER_DAY) });
    progress.update(day, livingAnimals(world));
  }
  progress.stop();

  return {
    preset: world.presetName,
    seed: world.seed,
    day: Math.floor(world.tick / TICKS_PER_DAY),
    hash: hashWorld(world),
    animalSteps,
    cpuSeconds: cpuMicroseconds / 1e6,
    census,
    events,
  };
}
