/** Puts a name to what SQLite or the file system threw. */
import { accessSync, constants, existsSync, statfsSync } from "node:fs";
import { join } from "node:path";
import { type StoreTrouble, TROUBLE_CLAUSES } from "../store.ts";
import { codeOf, isDamage } from "../tables/sql.ts";
import { DATABASE_FILE } from "./files.ts";
import type { Failure } from "./thread-protocol.ts";

/** With less than this free, an error of input or output is put down to a full disk. */
const NEARLY_FULL_BYTES = 64 * 1024;

export function diagnose(error: unknown, folder: string): Failure {
  const trouble = troubleOf(error, folder);
  const words = error instanceof Error ? error.message : String(error);
  const detail = words.startsWith(codeOf(error)) ? words : `${codeOf(error)}: ${words}`;
  return { trouble, message: TROUBLE_CLAUSES[trouble], detail };
}

function troubleOf(error: unknown, folder: string): StoreTrouble {
  const code = codeOf(error);
  if (isDamage(error)) return "damaged";
  if (/^(SQLITE_FULL|ENOSPC|EDQUOT)/.test(code)) return "full";
  if (/^(SQLITE_READONLY|EROFS|EACCES|EPERM)/.test(code)) return "readOnly";
  // libsql gives no code when it cannot open a file.
  const isVague = /^SQLITE_(IOERR|CANTOPEN)/.test(code) || String(error).includes("ConnectionFailed");
  return isVague ? examine(folder) : "failed";
}

/** SQLite does not pass on the system's reason, so ask the disk. */
function examine(folder: string): StoreTrouble {
  try {
    checkWritable(folder);
    const { bavail, bsize, files, ffree } = statfsSync(folder);
    return bavail * bsize < NEARLY_FULL_BYTES || (files > 0 && ffree === 0) ? "full" : "failed";
  } catch (error) {
    return troubleOf(error, folder);
  }
}

export function checkWritable(folder: string): void {
  for (const name of ["", DATABASE_FILE, `${DATABASE_FILE}-wal`, `${DATABASE_FILE}-shm`]) {
    const path = join(folder, name);
    if (existsSync(path)) accessSync(path, constants.R_OK | constants.W_OK);
  }
}
