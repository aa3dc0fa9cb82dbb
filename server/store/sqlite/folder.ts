/** Takes possession of a data folder, and brings its database up to today's format. */
import { existsSync, mkdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { Refusal } from "../../../shared/protocol/refusal.ts";
import { MIGRATIONS, STORE_FORMAT } from "../schema.ts";
import type { StoreTrouble } from "../store.ts";
import { codeOf, isDamage } from "../tables/sql.ts";
import { DATABASE_FILE, LOCK_FILE } from "./files.ts";
import { Connection } from "./connection.ts";
import { checkWritable, diagnose } from "./trouble.ts";

/** "Wild", in the database's header. */
const APPLICATION_ID = 0x57696c64;
const ELSEWHERE = "or choose another folder with --data";

export interface DataFolder {
  sql: Connection;
  /** Held for as long as this object lives. The system frees it however the process ends. */
  lock: Connection;
  /** Runs `work` as one transaction. */
  change(work: () => Promise<void>): Promise<void>;
}

export async function openDataFolder(folder: string): Promise<DataFolder> {
  try {
    return await open(folder);
  } catch (error) {
    throw new Refusal(`The data folder ${folder} ${explain(error, folder)}.`);
  }
}

async function open(folder: string): Promise<DataFolder> {
  const path = join(folder, DATABASE_FILE);
  makeFolder(folder);
  checkWritable(folder);
  // Looked at before locking, so that a folder that is not ours gains no lock file.
  if (existsSync(path) && !existsSync(join(folder, LOCK_FILE))) readFormat(new Connection(path));
  const lock = takeLock(folder);
  const sql = new Connection(path);
  const format = readFormat(sql);
  if (format === 0) sql.exec("PRAGMA auto_vacuum = INCREMENTAL");
  // A plain fsync on macOS leaves the data in the drive's cache.
  sql.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON");
  // This writes even with nothing to migrate, which proves that the disk takes writes.
  await sql.transaction(() => {
    for (const migration of MIGRATIONS.slice(format)) sql.exec(migration);
    sql.exec(`PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${STORE_FORMAT}`);
  });
  const { ino } = statSync(path);
  return {
    sql,
    lock,
    async change(work: () => Promise<void>): Promise<void> {
      // SQLite would go on writing to a deleted file, and call it saved.
      if (statSync(path).ino !== ino) throw new Error(`${path} was replaced while the server ran: restart the server`);
      await sql.transaction(work);
    },
  };
}

/** Not Node's recursive `mkdir`, which reports a read-only or full disk as a missing folder. */
function makeFolder(folder: string): void {
  if (dirname(folder) !== folder && !existsSync(dirname(folder))) makeFolder(dirname(folder));
  try {
    mkdirSync(folder, { mode: 0o700 });
  } catch (error) {
    if (!existsSync(folder) || !statSync(folder).isDirectory()) throw error;
  }
}

/** A write transaction that never ends, on an empty database. Of two that begin at once, exactly one succeeds. */
function takeLock(folder: string): Connection {
  const lock = new Connection(join(folder, LOCK_FILE));
  try {
    lock.exec("PRAGMA busy_timeout = 0; PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE");
  } catch (error) {
    if (isDamage(error)) throw new Refusal(`has a damaged ${LOCK_FILE}. Delete that file, which holds no data`);
    if (!codeOf(error).startsWith("SQLITE_BUSY")) throw error;
    throw new Refusal(`is in use by another Wildmere server. Stop that server, ${ELSEWHERE}`);
  }
  return lock;
}

/** 0 for an empty database. */
function readFormat(sql: Connection): number {
  const [application, format] = [sql.pragma("application_id"), sql.pragma("user_version")];
  const isEmpty = application === 0 && format === 0 && sql.rows("SELECT 1 FROM sqlite_schema").length === 0;
  if (!isEmpty && application !== APPLICATION_ID) {
    throw new Refusal(`has a ${DATABASE_FILE} that belongs to another program. Move that file away, ${ELSEWHERE}`);
  }
  if (format > STORE_FORMAT) {
    const formats = `its format is ${format}, and this version reads up to ${STORE_FORMAT}`;
    throw new Refusal(`was written by a newer Wildmere: ${formats}. Upgrade Wildmere, ${ELSEWHERE}`);
  }
  return format;
}

/** Completes the sentence "The data folder X …". */
function explain(error: unknown, folder: string): string {
  if (error instanceof Refusal) return error.message;
  const code = codeOf(error);
  if (code === "EEXIST") return `is a file, not a folder. Move that file away, ${ELSEWHERE}`;
  if (code === "ENOTDIR") return `cannot be made, because part of its path is a file. Move that file, ${ELSEWHERE}`;
  const { trouble, detail } = diagnose(error, folder);
  const state = code === "SQLITE_NOTADB" ? "not a database" : "damaged";
  const causes: Partial<Record<StoreTrouble, string>> = {
    full: `is on a full disk. Make room there, ${ELSEWHERE}`,
    readOnly: `is read-only. Let this user write to it and to its files, ${ELSEWHERE}`,
    damaged: `has a ${DATABASE_FILE} that is ${state}. Restore it from a backup, move it away to start afresh, ${ELSEWHERE}`,
  };
  return causes[trouble] ?? `cannot be used (${detail}). Check the path, the disk and its quota, ${ELSEWHERE}`;
}
