/** The claims on quotas that are in flight in any process, so that requests through several cannot pass a limit together. */
import { newId } from "../../keys.ts";
import type { Claim, ClaimBook } from "../store.ts";
import { column } from "../tables/sql.ts";
import type { Database } from "./database.ts";

export class PostgresClaims implements ClaimBook {
  readonly #database: Database;
  readonly #processId: string;
  /** The ids of those that are over, and may still be in the table. */
  readonly #spent = new Set<string>();

  constructor(database: Database, processId: string) {
    this.#database = database;
    this.#processId = processId;
  }

  async holding<Result>(claim: Claim, work: (earlier: Claim[]) => Promise<Result>): Promise<Result> {
    const id = newId();
    try {
      const earlier = await this.#database.transaction(async (sql) => {
        await sql.run("LOCK TABLE claims IN EXCLUSIVE MODE");
        const others = await column<string>(sql, "SELECT json FROM claims");
        const insert = "INSERT INTO claims SELECT ?, id, ? FROM processes WHERE id = ?";
        await sql.run(insert, id, JSON.stringify(claim), this.#processId);
        return others.map((json) => JSON.parse(json) as Claim);
      });
      return await work(earlier);
    } finally {
      this.#spent.add(id);
      await this.#drop(id).catch(() => undefined);
    }
  }

  /** For those that ended while the database was out of reach. */
  async dropSpent(): Promise<void> {
    for (const id of this.#spent) await this.#drop(id);
  }

  async #drop(id: string): Promise<void> {
    await this.#database.sql.run("DELETE FROM claims WHERE id = ?", id);
    this.#spent.delete(id);
  }
}
