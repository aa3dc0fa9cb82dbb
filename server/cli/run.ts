/** `wildmere run`: plays a world for some days with nobody watching, and reports on it. */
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
import { summarise, type RunReport } from "./run-report.ts";
import { parseWholeNumber } from "./whole-number.ts";

/** The report holds a census for each day, and has to fit in one string. */
const MAX_DAYS = 1_000_000;

export interface RunFlags extends WorldFlags {
  days?: string;
  save?: string;
  json?: boolean;
}

export async function run(flags: RunFlags): Promise<void> {
  if (flags.days === undefined) throw new Refusal("Say how long to run, with --days N.");
  const days = parseWholeNumber("--days", flags.days, MAX_DAYS);
  if (flags.save !== undefined) checkWritable(flags.save);
  const world = await openWorld(flags);

  const report = play(world, days);
  // The report comes first, so that a disk that filled up meanwhile does not cost both.
  await new Promise((resolve) =>
    process.stdout.write(flags.json ? `${JSON.stringify(report)}\n` : summarise(report), resolve),
  );
  if (flags.save !== undefined) writeAtomically(flags.save, saveWorld(world));
}

function play(world: World, days: number): RunReport {
  const census = [takeCensus(world)];
  const events: RunReport["events"] = [];
  const progress = showProgress(days);
  let animalSteps = 0;
  let cpuMicroseconds = 0;

  for (let day = 1; day <= days; day++) {
    const cpuBefore = process.cpuUsage();
    for (let tick = 0; tick < TICKS_PER_DAY; tick++) {
      animalSteps += livingAnimals(world);
      step(world);
    }
    const { user, system } = process.cpuUsage(cpuBefore);
    cpuMicroseconds += user + system;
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
