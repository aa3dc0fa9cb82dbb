/** The runs that a folder keeps: for each a record, and while there is room, a save from which it can go on. */
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Census } from "../../../shared/protocol/census.ts";
import { Refusal } from "../../../shared/protocol/refusal.ts";
import type { DayMark } from "../../../shared/sim/index.ts";
import { checkWritable, fileRefusal, writeAtomically } from "../../cli/files.ts";
import { LAB_LIMITS } from "../limits.ts";
import { takeLock } from "./lock.ts";
import { unpackRecord } from "./record.ts";
import { keyOf, type RunSpec } from "./spec.ts";
import type { Checkpoint } from "./thread-protocol.ts";

const SHELF_FOLDER = "kept-runs";
export const LOCK_FILE = join(SHELF_FOLDER, "sweep.lock");
const RECORD = ".json.gz";
const SAVE = ".wildmere";
/** What a sweep that was killed while writing leaves behind. */
const DRAFT = /^\.wildmere-.*\.tmp$/;

export interface FinishedRun {
  spec: RunSpec;
  /** As `wildmere run` gives it. */
  hash: string;
  /** Day 0, and each day after it. */
  census: Census[];
  /** The same days, with the running totals from which `overviewRow` gives births and deaths. */
  marks: DayMark[];
}

/** Holds the folder's lock until it is closed. */
export class Shelf {
  readonly path: string;
  readonly close: () => void;
  #saveBytes = 0;

  constructor(folder: string) {
    this.path = join(folder, SHELF_FOLDER);
    try {
      mkdirSync(this.path, { recursive: true });
    } catch (error) {
      throw fileRefusal("write", folder, error);
    }
    checkWritable(join(this.path, "any"));
    this.close = takeLock(join(folder, LOCK_FILE), folder);
    for (const name of readdirSync(this.path)) {
      if (DRAFT.test(name)) rmSync(join(this.path, name), { force: true });
      if (name.endsWith(SAVE)) this.#saveBytes += sizeOf(join(this.path, name));
    }
  }

  find(spec: RunSpec): FinishedRun | undefined {
    const key = keyOf(spec);
    const record = unpackRecord(key, this.#read(key + RECORD));
    const hash = record?.hashes[spec.days];
    if (!record || hash === undefined) return undefined;
    const marks = record.marks.slice(0, spec.days + 1);
    return { spec, hash, marks, census: marks.map(({ census }) => census) };
  }

  /** For a run that is known to have finished. */
  get(spec: RunSpec): FinishedRun {
    const run = this.find(spec);
    if (run) return run;
    throw new Refusal(`A run has gone from ${JSON.stringify(this.path)} while the sweep ran. Give the command again.`);
  }

  checkpointOf(key: string): Partial<Checkpoint> {
    return { record: this.#read(key + RECORD), save: this.#read(key + SAVE) };
  }

  /** The record goes first: it vouches for the earlier save too, so a kill between the two loses nothing. */
  keep(key: string, { record, save }: Checkpoint): void {
    writeAtomically(join(this.path, key + RECORD), record);
    if (!save) return;
    const path = join(this.path, key + SAVE);
    const saveBytes = this.#saveBytes - sizeOf(path) + save.length;
    if (saveBytes > LAB_LIMITS.keptWorldBytes) return;
    writeAtomically(path, save);
    this.#saveBytes = saveBytes;
  }

  #read(name: string): Uint8Array | undefined {
    const path = join(this.path, name);
    try {
      return readFileSync(path);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
      throw fileRefusal("read", path, error);
    }
  }
}

function sizeOf(path: string): number {
  return statSync(path, { throwIfNoEntry: false })?.size ?? 0;
}
