/** A pool of connections to PostgreSQL, which takes the tables' SQL and names what goes wrong. */
import pg from "pg";
import { StoreError, type StoreTrouble, TROUBLE_CLAUSES } from "../store.ts";
import { Damage, type Sql, type Value } from "../tables/sql.ts";

const CONNECT_MS = 5000;
/** PostgreSQL takes at most 65,535 values in a statement. */
const ROWS_AT_ONCE = 1000;
const DAMAGE_CODE = /^XX00[12]/;
/** By SQLSTATE. */
const TROUBLES: [RegExp, StoreTrouble][] = [
  [/^53100/, "full"],
  [/^25006/, "readOnly"],
  [/^(08|28|3D|57|53300|25P03)/, "unreachable"],
];

export interface PoolSettings {
  url: string;
  /** What its transactions go by in `pg_stat_activity`. */
  name: string;
  connections: number;
  /** A statement that takes longer has met a database that hangs, or a network that drops its packets. */
  patienceMs: number;
}

export class Database {
  /** Each statement is a transaction of its own. */
  readonly sql: Sql = translating((text, values) => this.#withClient((client) => ask(client, text, values)));
  readonly #pool: pg.Pool;
  readonly #begin: string;
  readonly #busy = new Set<pg.PoolClient>();

  constructor({ url, name, connections, patienceMs }: PoolSettings) {
    const types = new pg.TypeOverrides();
    types.setTypeParser(pg.types.builtins.INT8, Number);
    this.#pool = new pg.Pool({
      connectionString: url,
      fallback_application_name: "wildmere",
      max: connections,
      connectionTimeoutMillis: CONNECT_MS,
      query_timeout: patienceMs,
      types,
    });
    // A connection that breaks would otherwise end the process. Whoever uses it next hears of it.
    this.#pool.on("error", () => undefined).on("connect", (client) => client.on("error", () => undefined));
    this.#begin = `BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL application_name = ${pg.escapeLiteral(name)};
      SET LOCAL idle_in_transaction_session_timeout = ${patienceMs}`;
  }

  transaction<Result>(work: (sql: Sql) => Promise<Result>): Promise<Result> {
    return this.#withClient(async (client) => {
      await ask(client, this.#begin);
      const result = await work(translating((text, values) => ask(client, text, values)));
      await ask(client, "COMMIT");
      return result;
    });
  }

  /** Fails the statements that are waiting for an answer. */
  giveUp(): void {
    for (const client of this.#busy) void client.end();
  }

  close(): Promise<void> {
    return this.#pool.end();
  }

  async #withClient<Result>(work: (client: pg.PoolClient) => Promise<Result>): Promise<Result> {
    const client = await this.#pool.connect().catch(rethrowNamed);
    this.#busy.add(client);
    let isSound = false;
    try {
      const result = await work(client);
      isSound = true;
      return result;
    } finally {
      this.#busy.delete(client);
      // Closing it rolls back, and needs no answer from a database that may give none.
      client.release(!isSound);
    }
  }
}

async function ask(client: pg.PoolClient, text: string, values: Value[] = []): Promise<unknown[]> {
  return (await client.query(text, values).catch(rethrowNamed)).rows as unknown[];
}

function translating(send: (text: string, values: Value[]) => Promise<unknown[]>): Sql {
  function rows<Row>(query: string, ...values: Value[]): Promise<Row[]> {
    let count = 0;
    const text = query.replace(/CAST\(([\w.]+) AS BLOB\)/g, "$1").replace(/\?/g, () => `$${++count}`);
    // PostgreSQL refuses a NUL in text. JSON escapes it, so it can only be in a name that is being looked for.
    const sendable = values.map((value) => (typeof value === "string" ? value.replaceAll("\0", "\uFFFD") : value));
    return send(text, sendable) as Promise<Row[]>;
  }
  return {
    rows,
    async run(statement, ...values) {
      await rows(statement, ...values);
    },
    async insert(statement, all) {
      for (let first = 0; first < all.length; first += ROWS_AT_ONCE) {
        const some = all.slice(first, first + ROWS_AT_ONCE);
        const places = some.map((row) => `(${row.map(() => "?").join()})`).join();
        await rows(statement.replace("?", places), ...some.flat());
      }
    },
  };
}

/** Only the words are passed on: the library's errors can hold rows, and the connection with its password. */
function rethrowNamed(error: NodeJS.ErrnoException): never {
  const cause = new Error(error.message || error.code);
  const state = error instanceof pg.DatabaseError ? (error.code ?? "") : null;
  if (DAMAGE_CODE.test(state ?? "")) throw new Damage(cause.message);
  const trouble = state === null ? "unreachable" : (TROUBLES.find(([codes]) => codes.test(state))?.[1] ?? "failed");
  throw new StoreError(trouble, TROUBLE_CLAUSES[trouble], { cause });
}
