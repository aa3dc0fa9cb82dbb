/** Reaches into a database behind the store's back. */
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { DATABASE_FILE } from "../../../server/store/sqlite/files.ts";

const SCRIPT = `
  const [path, ...statements] = process.argv.slice(1);
  const database = new (require("libsql"))(path, { timeout: 10000 });
  const last = statements.pop();
  for (const statement of statements) database.exec(statement);
  console.log(JSON.stringify(database.prepare(last).raw().all()));
  database.exec("PRAGMA wal_checkpoint(PASSIVE)");`;

export const databaseOf = (folder: string): string => join(folder, DATABASE_FILE);

/** Gives the rows of the last statement. It runs in a process of its own, since libsql lets go of a file only late. */
export function runSql(folder: string, ...statements: string[]): unknown[][] {
  const options = { cwd: import.meta.dirname, encoding: "utf8", stdio: "pipe" } as const;
  const output = execFileSync(process.execPath, ["-e", SCRIPT, databaseOf(folder), ...statements], options);
  return JSON.parse(output) as unknown[][];
}

export function changeSql(folder: string, ...statements: string[]): void {
  runSql(folder, ...statements, "SELECT 1");
}

export function bytesIn(folder: string): number {
  return readdirSync(folder).reduce((sum, name) => sum + statSync(join(folder, name)).size, 0);
}

export function fingerprint(folder: string): string[] {
  const digest = (name: string): string =>
    createHash("sha256")
      .update(readFileSync(join(folder, name)))
      .digest("hex");
  return readdirSync(folder).map((name) => `${name} ${digest(name)}`);
}
