/** `wildmere run --out`: writes the three logs as the run goes, a day at a time. */
import { closeSync, lstatSync, mkdirSync, openSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { LOG_NAMES, type LogName } from "../../shared/content/logs.ts";
import { Refusal } from "../../shared/protocol/refusal.ts";
import * as sim from "../../shared/sim/index.ts";
import { csvBatches, csvHeader } from "../csv.ts";
import { fileRefusal } from "./files.ts";

const DEATHS_PER_PAGE = 1000;
/** Excel's and LibreOffice's, less the header. */
const SPREADSHEET_ROWS = 1_048_575;

interface LogFile {
  path: string;
  handle: number;
  rows: number;
}

export function logPaths(folder: string): string[] {
  return LOG_NAMES.map((name) => join(folder, `${name}.csv`));
}

/** Makes the folder if it is missing, and refuses one in which a log would replace something. */
export function prepareLogFolder(folder: string): void {
  if (folder === "") throw new Refusal("--out needs the name of a folder.");
  const taken = naming(folder, () => {
    if (statSync(folder, { throwIfNoEntry: false })?.isDirectory() === false)
      throw new Error("it is not a folder. Name a folder");
    mkdirSync(folder, { recursive: true });
    return logPaths(folder).find((path) => lstatSync(path, { throwIfNoEntry: false }));
  });
  if (taken === undefined) return;
  throw new Refusal(`${JSON.stringify(taken)} is there already. Give --out another folder, or remove the old logs.`);
}

export class RunLogs {
  readonly #world: sim.World;
  readonly #files: Record<LogName, LogFile>;
  readonly #recorder: sim.DeathRecorder;
  readonly #deaths: sim.Page[] = [];
  #dayStart: sim.DayMark;

  constructor(folder: string, world: sim.World) {
    this.#world = world;
    this.#files = createFiles(folder);
    this.#recorder = new sim.DeathRecorder(world, DEATHS_PER_PAGE, (page) => this.#deaths.push(page));
    this.#dayStart = sim.markDay(world);
    this.#write("individuals", sim.individualRows([sim.takeRoll(world)]));
  }

  /** Call it at each midnight. */
  turnDay(): void {
    this.#endRow();
    this.#write("individuals", sim.individualRows([sim.takeRoll(this.#world)]));
  }

  /** Gives a warning for each file that a spreadsheet would cut short. */
  finish(): string[] {
    this.#endRow();
    const files = Object.values(this.#files);
    for (const { path, handle } of files) naming(path, () => closeSync(handle));
    return files
      .filter(({ rows }) => rows > SPREADSHEET_ROWS)
      .map(
        ({ path, rows }) => `${JSON.stringify(path)} has ${rows} rows; a spreadsheet shows only ${SPREADSHEET_ROWS}.`,
      );
  }

  #endRow(): void {
    const end = sim.markDay(this.#world);
    this.#recorder.flush();
    this.#write("deaths", sim.deathRows(this.#deaths.splice(0)));
    this.#write("overview", [sim.overviewRow(this.#dayStart, end)]);
    this.#dayStart = end;
  }

  #write(name: LogName, rows: Iterable<sim.Cell[]>): void {
    const file = this.#files[name];
    for (const batch of csvBatches(rows)) {
      naming(file.path, () => writeFileSync(file.handle, batch.text));
      file.rows += batch.rows;
    }
  }
}

/** All three, or none. */
function createFiles(folder: string): Record<LogName, LogFile> {
  const files: Partial<Record<LogName, LogFile>> = {};
  try {
    logPaths(folder).forEach((path, index) => {
      const name = LOG_NAMES[index];
      const handle = naming(path, () => openSync(path, "wx"));
      files[name] = { path, handle, rows: 0 };
      naming(path, () => writeFileSync(handle, csvHeader(sim.LOG_COLUMNS[name])));
    });
  } catch (error) {
    for (const { path, handle } of Object.values(files)) {
      closeSync(handle);
      rmSync(path);
    }
    throw error;
  }
  return files as Record<LogName, LogFile>;
}

function naming<Result>(path: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw fileRefusal("write", path, error);
  }
}
