/** Brings a PostgreSQL database up to today's format. Processes that start at once take turns. */
import { Refusal } from "../../../shared/protocol/refusal.ts";
import { MIGRATIONS } from "../schema.ts";
import { column, type Sql } from "../tables/sql.ts";

/** "Wild". */
const MIGRATION_LOCK = 0x57696c64;

/**
 * What only processes that share a database need, as further steps of the migration with the same index. Older versions
 * read `wildmere` to learn that they must keep out, so its columns never change.
 */
const SHARING_MIGRATIONS: readonly string[] = [
  `CREATE TABLE wildmere (format BIGINT NOT NULL, version TEXT NOT NULL);
   INSERT INTO wildmere VALUES (0, '');

   CREATE TABLE processes (id TEXT PRIMARY KEY, address TEXT NOT NULL, expires_at TIMESTAMPTZ NOT NULL);

   CREATE TABLE leases (world_id TEXT PRIMARY KEY, process_id TEXT NOT NULL REFERENCES processes ON DELETE CASCADE);
   CREATE INDEX leases_by_process ON leases (process_id);

   CREATE TABLE claims (
     id TEXT PRIMARY KEY, process_id TEXT NOT NULL REFERENCES processes ON DELETE CASCADE, json TEXT NOT NULL
   );`,
];

export const POSTGRES_MIGRATIONS = MIGRATIONS.map((common, index) => `${common};${SHARING_MIGRATIONS[index] ?? ""}`);

/** Runs inside a transaction. A refusal completes the sentence "The database X …". */
export async function migrate(sql: Sql, version: string, migrations = POSTGRES_MIGRATIONS): Promise<void> {
  await sql.run(`SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})`);
  const [encoding] = await column<string>(sql, "SHOW server_encoding");
  if (encoding !== "UTF8" && encoding !== "SQL_ASCII") {
    throw new Refusal(`has the encoding ${encoding}, which cannot hold every name. Make one with --encoding UTF8`);
  }
  const found = await readStamp(sql);
  if (found && found.format > migrations.length) {
    const formats = `its format is ${found.format}, and this version reads up to ${migrations.length}`;
    throw new Refusal(`was written by a newer Wildmere: ${formats}. Upgrade Wildmere`);
  }
  if (found && found.version !== version) await takeOver(sql, found.version, version);
  for (const migration of migrations.slice(found?.format ?? 0)) await sql.run(migration);
  // This writes even with nothing to migrate, which proves that the database takes writes.
  await sql.run("UPDATE wildmere SET format = ?, version = ?", migrations.length, version);
}

/** Nothing for an empty database. */
async function readStamp(sql: Sql): Promise<{ format: number; version: string } | undefined> {
  const tables = await column<string>(sql, "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()");
  if (tables.length === 0) return undefined;
  if (!tables.includes("wildmere")) throw new Refusal("has another program's tables. Give Wildmere an empty one");
  return (await sql.rows<{ format: number; version: string }>("SELECT format, version FROM wildmere"))[0];
}

/** A silent process may only be frozen. It loses its leases here, and the new stamp stops it from renewing. */
async function takeOver(sql: Sql, theirs: string, ours: string): Promise<void> {
  await sql.run("LOCK TABLE processes IN EXCLUSIVE MODE");
  if ((await sql.rows("SELECT FROM processes WHERE expires_at > now()")).length > 0) {
    throw new Refusal(`is in use by a Wildmere with ${theirs}, and this one has ${ours}. Stop those processes first`);
  }
  await sql.run("DELETE FROM processes");
}
