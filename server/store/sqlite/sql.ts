/** One connection to SQLite, kept clear of the ways in which libsql aborts the process. */
import Database from "libsql";

type Value = string | number | Uint8Array | null;

const BUSY_WAIT_MS = 2000;
const decoder = new TextDecoder("utf-8", { fatal: true });

/** What was read is not what was written. */
export class Damage extends Error {
  override readonly name = "Damage";
}

export class Sql {
  readonly #database: Database.Database;
  readonly #statements = new Map<string, Database.Statement>();

  constructor(path: string) {
    this.#database = new Database(path);
    this.exec(`PRAGMA busy_timeout = ${BUSY_WAIT_MS}`);
  }

  exec(script: string): void {
    this.#database.exec(script);
  }

  run(statement: string, ...values: Value[]): void {
    this.#prepared(statement).run(values);
  }

  /** Select stored columns through a CAST to BLOB or BIGINT: libsql aborts on text that damage has made invalid. */
  rows<Row>(query: string, ...values: Value[]): Row[] {
    return this.#prepared(query).all(values) as Row[];
  }

  column<Cell>(query: string, ...values: Value[]): Cell[] {
    return this.rows<Record<string, Cell>>(query, ...values).map((row) => Object.values(row)[0]);
  }

  pragma(name: string): number {
    return this.column<number>(`PRAGMA ${name}`)[0];
  }

  transaction(work: () => void): void {
    this.exec("BEGIN IMMEDIATE");
    try {
      work();
      this.exec("COMMIT");
    } finally {
      // After some errors SQLite has rolled back already.
      if (this.#database.inTransaction) this.exec("ROLLBACK");
    }
  }

  #prepared(source: string): Database.Statement {
    const statement = this.#statements.get(source) ?? this.#database.prepare(source);
    this.#statements.set(source, statement);
    return statement;
  }
}

export function parseJson<Parsed>(cell: ArrayBuffer): Parsed {
  try {
    return JSON.parse(decoder.decode(cell)) as Parsed;
  } catch {
    throw new Damage("a stored record is not JSON");
  }
}
