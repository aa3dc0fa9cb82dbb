/** What the tables' code needs of a database. It is written once, for SQLite and PostgreSQL both. */

export type Value = string | number | Uint8Array | null;
/** What `CAST(column AS BLOB)` gives: bytes from SQLite, and the column as it is from PostgreSQL. */
export type Cell = ArrayBuffer | Uint8Array | string;
type Soon<Result> = Result | Promise<Result>;

/** Values stand in statements as `?`. */
export interface Sql {
  run(statement: string, ...values: Value[]): Soon<void>;
  /** Runs an insert whose values are written as `VALUES ?`, for any number of rows. */
  insert(statement: string, rows: Value[][]): Soon<void>;
  /** Select stored columns through a CAST to BLOB or BIGINT: libsql aborts on text that damage has made invalid. */
  rows<Row>(query: string, ...values: Value[]): Soon<Row[]>;
}

/** What was read is not what was written. */
export class Damage extends Error {
  override readonly name = "Damage";
}

const decoder = new TextDecoder("utf-8", { fatal: true });

export function codeOf(error: unknown): string {
  const { code } = error as { code?: unknown };
  return typeof code === "string" ? code : "";
}

export function isDamage(error: unknown): boolean {
  return error instanceof Damage || /^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error));
}

export function nullIfDamaged(error: unknown): null {
  if (isDamage(error)) return null;
  throw error;
}

export async function column<Only>(sql: Sql, query: string, ...values: Value[]): Promise<Only[]> {
  return (await sql.rows<Record<string, Only>>(query, ...values)).map((row) => Object.values(row)[0]);
}

export function bytesOf(cell: Cell): Uint8Array {
  return typeof cell === "string" ? new TextEncoder().encode(cell) : new Uint8Array(cell);
}

export function parseJson<Parsed>(cell: Cell): Parsed {
  try {
    return JSON.parse(typeof cell === "string" ? cell : decoder.decode(cell)) as Parsed;
  } catch {
    throw new Damage("a stored record is not JSON");
  }
}
