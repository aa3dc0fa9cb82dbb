/** Brings a PostgreSQL database up to today's format. Processes that start at once take turns. */
import { Refusal } from "../../../shared/protocol/refusal.ts";
import { MIGRATIONS, STORE_FORMAT } from "../schema.ts";
import { column, type Sql } from "../tables/sql.ts";

/** "Wild". */
const MIGRATION_LOCK = 0x57696c64;

/** What only processes that share a database need. A process's leases and claims go with it. */
const SHARING_TABLES = `
  CREATE TABLE wildmere (format BIGINT NOT NULL);
  INSERT INTO wildmere VALUES (0);

  CREATE TABLE processes (
    id TEXT PRIMARY KEY, address TEXT NOT NULL, version TEXT NOT NULL, expires_at TIMESTAMPTZ NOT NULL
  );

  CREATE TABLE leases (world_id TEXT PRIMARY KEY, process_id TEXT NOT NULL REFERENCES processes ON DELETE CASCADE);
  CREATE INDEX leases_by_process ON leases (process_id);

  CREATE TABLE claims (
    id TEXT PRIMARY KEY, process_id TEXT NOT NULL REFERENCES processes ON DELETE CASCADE, json TEXT NOT NULL
  );`;

/** Runs inside a transaction. A refusal completes the sentence "The database X …". */
export async function migrate(sql: Sql, version: string): Promise<void> {
  await sql.run(`SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})`);
  const [encoding] = await column<string>(sql, "SHOW server_encoding");
  if (encoding !== "UTF8" && encoding !== "SQL_ASCII") {
    throw new Refusal(`has the encoding ${encoding}, which cannot hold every name. Make one with --encoding UTF8`);
  }
  const tables = await column<string>(sql, "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()");
  if (tables.length === 0) await sql.run(SHARING_TABLES);
  else if (!tables.includes("wildmere")) throw new Refusal("has another program's tables. Give Wildmere an empty one");

  const [format] = await column<number>(sql, "SELECT format FROM wildmere");
  if (format > STORE_FORMAT) {
    const formats = `its format is ${format}, and this version reads up to ${STORE_FORMAT}`;
    throw new Refusal(`was written by a newer Wildmere: ${formats}. Upgrade Wildmere`);
  }
  const others = "SELECT version FROM processes WHERE version <> ? AND expires_at > now()";
  const [other] = await column<string>(sql, others, version);
  if (other !== undefined) {
    throw new Refusal(`is in use by a Wildmere with ${other}, and this one has ${version}. Stop those processes first`);
  }
  for (const migration of MIGRATIONS.slice(format)) await sql.run(migration);
  // This writes even with nothing to migrate, which proves that the database takes writes.
  await sql.run("UPDATE wildmere SET format = ?", STORE_FORMAT);
}
