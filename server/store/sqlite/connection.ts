/** One connection to SQLite, kept clear of the ways in which libsql aborts the process. */
import Database from "libsql";
import type { Sql, Value } from "../tables/sql.ts";

const BUSY_WAIT_MS = 2000;

export class Connection implements Sql {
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

  insert(statement: string, rows: Value[][]): void {
    if (rows.length === 0) return;
    const single = statement.replace("?", `(${rows[0].map(() => "?").join()})`);
    for (const row of rows) this.run(single, ...row);
  }

  rows<Row>(query: string, ...values: Value[]): Row[] {
    return this.#prepared(query).all(values) as Row[];
  }

  pragma(name: string): number {
    return Object.values(this.rows<Record<string, number>>(`PRAGMA ${name}`)[0])[0];
  }

  /** `work` may wait only for this connection, so that nothing else runs inside the transaction. */
  async transaction(work: () => void | Promise<void>): Promise<void> {
    this.exec("BEGIN IMMEDIATE");
    try {
      await work();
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
