/** A sweep's tables and report, as files. They never overwrite anything: what they replace is moved aside. */
import { createHash } from "node:crypto";
import {
  appendFileSync,
  createReadStream,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
} from "node:fs";
import { join } from "node:path";
import { Refusal } from "../../shared/protocol/refusal.ts";
import { fileRefusal } from "../cli/files.ts";
import { LOCK_FILE } from "./runs/shelf.ts";

export const OUTPUTS = { report: "report.html", runs: "runs.csv", days: "days.csv", manifest: "sweep.json" };
export const MANIFEST_KIND = "wildmere-sweep";
const EARLIER_FOLDER = "earlier-results";
const NAMES = Object.values(OUTPUTS);

export interface Placement {
  /** Where the files that were there before have gone, if they differed. */
  earlierFolder?: string;
}

/** A sweep may share a folder with other files, but not take their names. */
export function checkFolder(folder: string): void {
  const refuse = (problem: string): never => {
    throw new Refusal(`${JSON.stringify(folder)} ${problem}. Choose another folder with --out.`);
  };
  if (existsSync(folder) && !existsSync(`${folder}/`)) refuse("is a file");
  if (existsSync(join(folder, LOCK_FILE)) || hasManifest(folder)) return;
  const taken = [...NAMES, EARLIER_FOLDER].find((name) => existsSync(join(folder, name)));
  if (taken !== undefined) refuse(`already holds ${taken}, which no sweep wrote`);
}

function hasManifest(folder: string): boolean {
  try {
    const { kind } = JSON.parse(readFileSync(join(folder, OUTPUTS.manifest), "utf8")) as { kind?: unknown };
    return kind === MANIFEST_KIND;
  } catch {
    return false;
  }
}

/** The files while they are written. None is put in its place until all are whole. */
export class Drafts {
  readonly #folder: string;
  readonly #draftFolder: string;

  constructor(folder: string, draftFolder: string) {
    this.#folder = folder;
    this.#draftFolder = draftFolder;
  }

  append(name: string, text: string): void {
    this.#writing(name, () => appendFileSync(this.#draftOf(name), text));
  }

  async place(): Promise<Placement> {
    const present = NAMES.filter((name) => lstatSync(join(this.#folder, name), { throwIfNoEntry: false }));
    const areSame = await Promise.all(present.map((name) => isSame(this.#draftOf(name), join(this.#folder, name))));
    const earlierFolder = areSame.includes(false) ? this.#moveAside(present) : undefined;
    for (const name of NAMES.filter((each) => earlierFolder !== undefined || !present.includes(each))) {
      this.#writing(name, (path) => renameSync(this.#draftOf(name), path));
    }
    return { earlierFolder };
  }

  discard(): void {
    for (const name of NAMES) rmSync(this.#draftOf(name), { force: true });
  }

  #moveAside(names: string[]): string {
    let number = 1;
    while (existsSync(join(this.#folder, EARLIER_FOLDER, String(number)))) number++;
    const aside = join(this.#folder, EARLIER_FOLDER, String(number));
    this.#writing(EARLIER_FOLDER, () => mkdirSync(aside, { recursive: true }));
    for (const name of names) this.#writing(name, (path) => renameSync(path, join(aside, name)));
    return aside;
  }

  #draftOf(name: string): string {
    return join(this.#draftFolder, `.wildmere-${name}.tmp`);
  }

  #writing(name: string, write: (path: string) => void): void {
    const path = join(this.#folder, name);
    try {
      write(path);
    } catch (error) {
      throw fileRefusal("write", path, error);
    }
  }
}

/** What cannot be read counts as different, and so is kept. */
function isSame(first: string, second: string): Promise<boolean> {
  return Promise.all([digest(first), digest(second)]).then(
    ([a, b]) => a === b,
    () => false,
  );
}

async function digest(path: string): Promise<string> {
  const hash = createHash("sha256");
  for await (const piece of createReadStream(path)) hash.update(piece as Buffer);
  return hash.digest("hex");
}
