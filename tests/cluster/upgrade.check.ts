/** A database that a release made must open in every later one. Never rewrite a file in released/: add a migration. */
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { Database } from "../../server/store/postgres/database.ts";
import { migrate, POSTGRES_MIGRATIONS } from "../../server/store/postgres/migrate.ts";
import { STORE_FORMAT } from "../../server/store/schema.ts";
import { countLife } from "../../shared/sim/index.ts";
import { runSql } from "../server/store/raw-database.ts";
import { answersOf, OWNER } from "../server/store/released-answers.ts";
import { tempFolder } from "../server/store/samples.ts";
import { eventually, refusalOf, SMALL_BLANK, until } from "../support/server-harness.ts";
import { actThrough, expire, metricOf, read, startProcess, withServices } from "./processes.ts";
import { postgresProgram, query } from "./services.ts";

const services = withServices();
const SCHEMAS = join(import.meta.dirname, "released");
const FOLDERS = join(import.meta.dirname, "../server/store/released");
const NEXT = [...POSTGRES_MIGRATIONS, "ALTER TABLE worlds ADD motto TEXT DEFAULT 'onward'"];

function connect(url: string): Database {
  const database = new Database({ url, name: "test", connections: 1, patienceMs: 600_000 });
  onTestFinished(() => database.close());
  return database;
}

function upgrade(url: string, migrations: string[]): Promise<void> {
  return connect(url).transaction((sql) => migrate(sql, "the next engine", migrations));
}

/** The tables that format 1 made, with the rows of the data folder that it wrote. */
async function databaseOfFormatOne(): Promise<string> {
  const url = await services.postgres.newDatabase();
  await query(url, readFileSync(join(SCHEMAS, "format-1.sql"), "utf8"));
  const folder = tempFolder();
  cpSync(join(FOLDERS, "format-1"), folder, { recursive: true });
  const { sql } = connect(url);
  for (const [table] of runSql(folder, "SELECT name FROM sqlite_schema WHERE type = 'table'") as string[][]) {
    const columns = await sql.rows<{ name: string; type: string }>(
      "SELECT column_name AS name, udt_name AS type FROM information_schema.columns WHERE table_schema = 'public' AND table_name = ? ORDER BY ordinal_position",
      table,
    );
    const cells = columns.map(({ name, type }) => (type === "bytea" ? `'\\x' || hex(${name})` : name));
    await sql.insert(
      `INSERT INTO ${table} VALUES ?`,
      runSql(folder, `SELECT ${cells.join()} FROM ${table}`) as string[][],
    );
  }
  return url;
}

function schemaOf(url: string): string {
  const dump = execFileSync(postgresProgram("pg_dump"), ["--schema-only", url], { encoding: "utf8" });
  return dump.replaceAll(/^(--|\\).*/gm, "");
}

test("there is a schema of every format, and format 1 migrates to what a new database has", async () => {
  expect(readdirSync(SCHEMAS)).toHaveLength(STORE_FORMAT);
  const urls = [await databaseOfFormatOne(), await services.postgres.newDatabase()];
  for (const url of urls) await upgrade(url, POSTGRES_MIGRATIONS);
  expect(schemaOf(urls[0])).toBe(schemaOf(urls[1]));
});

test("a database of format 1 opens whole, and plays on", async () => {
  const { api } = await startProcess({ database: await databaseOfFormatOne() });
  const then = JSON.parse(readFileSync(join(FOLDERS, "format-1.json"), "utf8"));
  expect(await answersOf(api)).toMatchObject(then);
  const { id, counts } = then.owner.find(({ name }) => name === "Format one 🐇");
  expect(countLife(await api.download(id))).toEqual(counts);
  await actThrough(await api.join(id, { key: OWNER }));
});

test("a later format's migration runs once, keeps the worlds, and changes nothing if it fails", async () => {
  const url = await databaseOfFormatOne();
  const worlds = await query(url, "SELECT id, json FROM worlds ORDER BY id");
  const schema = schemaOf(url);
  await expect(upgrade(url, [...NEXT, "DROP TABLE nothing"])).rejects.toMatchObject({ trouble: "failed" });
  expect([schemaOf(url), await query(url, "SELECT format FROM wildmere")]).toEqual([schema, [{ format: "1" }]]);

  await Promise.all([upgrade(url, NEXT), upgrade(url, NEXT)]);
  expect(await query(url, "SELECT format FROM wildmere")).toEqual([{ format: String(NEXT.length) }]);
  expect(await query(url, "SELECT id, json FROM worlds WHERE motto = 'onward' ORDER BY id")).toEqual(worlds);
});

test("a process that slept through an upgrade writes nothing more, lets its players go, and says why", async () => {
  const flags = await services.newFlags();
  const old = await startProcess(flags);
  const world = await old.api.create();
  const link = await old.api.join(world.id);
  await expect(upgrade(flags.database, NEXT)).rejects.toThrow(/is in use by a Wildmere with engine/);

  old.child.kill("SIGSTOP");
  await eventually(async () => {
    await expire(flags.database, old);
    await upgrade(flags.database, NEXT);
  });
  const worlds = await query(flags.database, "SELECT json FROM worlds");
  old.child.kill("SIGCONT");
  await until(() => link.status.value.type === "reconnecting");
  await until(() => old.output.stderr.includes("another version of Wildmere has taken it over"));
  expect(await read(old, "healthz")).toMatchObject({ status: "degraded" });
  expect(await refusalOf(old.api.act(world))).toMatch(/^503/);
  expect(await refusalOf(old.api.post("api/worlds", SMALL_BLANK))).toMatch(/^503/);
  expect(await metricOf(old, 'worlds{state="open"}')).toBe(0);
  expect(await query(flags.database, "SELECT json FROM worlds")).toEqual(worlds);
  expect(await query(flags.database, "SELECT FROM processes")).toEqual([]);
});
