/** Reading and writing the files named on a command line. What goes wrong with one is a refusal that names it. */
import {
  accessSync,
  constants,
  createReadStream,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { Refusal } from "../../shared/protocol/refusal.ts";

const BATCH_LENGTH = 64 * 1024;

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file or folder. Check the path",
  ENOTDIR: "part of its path is not a folder. Check the path",
  EISDIR: "it is a folder. Name a file",
  EACCES: "permission is denied. Choose another place, or change its permissions",
  EPERM: "permission is denied. Choose another place, or change its permissions",
  EROFS: "the disk is read-only. Choose another place",
  ENOSPC: "the disk is full. Free some space, or choose another place",
  ENAMETOOLONG: "the name is too long. Choose a shorter one",
};

/** Streams it, so that a pipe works and an endless file is cut short. `checkStart` may name a better cause than size. */
export async function readLimited(
  path: string,
  maxBytes: number,
  kind: string,
  checkStart?: (start: Buffer) => void,
): Promise<Buffer> {
  const pieces: Buffer[] = [];
  let statedBytes: number;
  try {
    statedBytes = statSync(path).size;
    // Of a file that is plainly too large, the start is enough.
    const end = statedBytes > maxBytes ? BATCH_LENGTH : maxBytes;
    for await (const piece of createReadStream(path, { end })) pieces.push(piece as Buffer);
  } catch (error) {
    throw fileRefusal("read", path, error);
  }
  const bytes = Buffer.concat(pieces);
  checkStart?.(bytes);
  if (Math.max(bytes.length, statedBytes) <= maxBytes) return bytes;
  throw new Refusal(`${JSON.stringify(path)} is too large to be a ${kind}: the limit is ${maxBytes} bytes.`);
}

/** Waits for a slow reader, and stops quietly if it goes away, as `head` does. */
export async function writeToStdout(pieces: Iterable<string>): Promise<void> {
  const write = (text: string): Promise<void> =>
    new Promise((resolve, reject) => process.stdout.write(text, (error) => (error ? reject(error) : resolve())));
  // The failure reaches the write's callback. The program's own listener would make a stack trace of it.
  process.stdout.removeAllListeners("error").on("error", () => {});
  let batch = "";
  try {
    for (const piece of pieces) {
      batch += piece;
      if (batch.length < BATCH_LENGTH) continue;
      await write(batch);
      batch = "";
    }
    await write(batch);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === undefined) throw error;
    if (code !== "EPIPE") throw new Refusal(`Cannot write the output: ${causeOf(error)}.`);
  }
}

/** Fails now, rather than after a long run, if `writeAtomically` would. */
export function checkWritable(path: string): void {
  withDraft(path, (draft) => writeFileSync(draft, ""));
}

/** The file is either as it was or complete, whenever the process dies. */
export function writeAtomically(path: string, bytes: Uint8Array): void {
  withDraft(path, (draft, target) => {
    writeFileSync(draft, bytes, { flush: true });
    renameSync(draft, target);
  });
}

function withDraft(path: string, use: (draft: string, target: string) => void): void {
  try {
    const target = resolveTarget(path);
    const draft = join(dirname(target), `.wildmere-${process.pid}.tmp`);
    try {
      use(draft, target);
    } finally {
      rmSync(draft, { force: true });
    }
  } catch (error) {
    throw fileRefusal("write", path, error);
  }
}

/** Follows a link, and refuses anything that a rename would destroy rather than write to. */
function resolveTarget(path: string): string {
  const existing = statSync(path, { throwIfNoEntry: false });
  if (/(^|[\\/])$/.test(path) || (existing && !existing.isFile())) throw new Error("it is not a file. Name a file");
  if (!existing) return path;
  accessSync(path, constants.W_OK);
  return realpathSync(path);
}

export function fileRefusal(verb: string, path: string, error: unknown): Refusal {
  return new Refusal(`Cannot ${verb} ${JSON.stringify(path)}: ${causeOf(error)}.`);
}

/** A refusal of what is in a file comes to name it. Any other error is left as it is. */
export function naming(path: string, error: unknown): unknown {
  return error instanceof Refusal ? new Refusal(`Cannot use ${JSON.stringify(path)}. ${error.message}`) : error;
}

function causeOf(error: unknown): string {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return CAUSES[code] ?? message;
}
