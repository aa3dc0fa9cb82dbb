/** Lets one sweep at a time work in a folder. The system holds the lock, so it goes with its process, however that dies. */
import { closeSync, existsSync, openSync } from "node:fs";
import { Refusal } from "../../../shared/protocol/refusal.ts";
import { fileRefusal } from "../../cli/files.ts";
import { Connection } from "../../store/sqlite/connection.ts";

/** A write transaction on an empty database. Returns what ends it. */
export function takeLock(path: string, folder: string): () => void {
  try {
    // Node names the cause of a failure better than SQLite. Only a new file is opened: closing one drops its locks.
    if (!existsSync(path)) closeSync(openSync(path, "a"));
    const lock = new Connection(path);
    lock.exec("PRAGMA busy_timeout = 0; PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE");
    return () => lock.exec("ROLLBACK");
  } catch (error) {
    const { code = "" } = error as NodeJS.ErrnoException;
    if (code.startsWith("SQLITE_BUSY")) {
      throw new Refusal(
        `Another sweep is running in ${JSON.stringify(folder)}. Wait for it to end, or choose another folder.`,
      );
    }
    if (code === "SQLITE_NOTADB") throw new Refusal(`${JSON.stringify(path)} is damaged. Delete it: it holds no data.`);
    throw fileRefusal("write", path, error);
  }
}
