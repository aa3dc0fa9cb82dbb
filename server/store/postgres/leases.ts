/**
 * Which process owns which world. A process renews one term for all its leases, by the database's clock. When that has
 * run out, another process evicts it, which frees its worlds. Until then nobody else can have written to them.
 */
import { StoreError, TROUBLE_CLAUSES, type Leases } from "../store.ts";
import { column, type Sql } from "../tables/sql.ts";
import type { Database } from "./database.ts";

export interface Peer {
  id: string;
  /** Where other processes reach it, as an origin. */
  address: string;
}

export interface Member extends Peer {
  version: string;
}

export interface Renewal {
  worldIds: Set<string>;
  /** Whether the last term had run out. */
  hadLapsed: boolean;
}

export interface PublicLease {
  worldId: string;
  isServersOwn: boolean;
  processId: string | null;
}

export const SESSION_PREFIX = "wildmere ";
const SUPERSEDED = "another version of Wildmere has taken it over, so this process must be replaced";

export class PostgresLeases implements Leases {
  readonly #self: Member;
  readonly #termMs: number;
  readonly #sql: Sql;
  readonly #heart: Sql;
  #sureUntilMs: number | null = null;

  /** `heart` is only for renewing, so that a queue of checkpoints cannot hold that up. */
  constructor(self: Member, termMs: number, database: Database, heart: Database) {
    this.#self = self;
    this.#termMs = termMs;
    this.#sql = database.sql;
    this.#heart = heart.sql;
  }

  get areSure(): boolean {
    return performance.now() < (this.#sureUntilMs ?? 0);
  }

  /** Fails with `leaseLost` once the database is another version's. */
  async renew(): Promise<Renewal> {
    const { id, address, version } = this.#self;
    // Taken first, so that the term ends here no later than in the database.
    const askedAtMs = performance.now();
    const renewed = await this.#heart.rows(
      `INSERT INTO processes SELECT ?, ?, now() + ? * INTERVAL '1 millisecond' FROM wildmere WHERE version = ?
       ON CONFLICT (id) DO UPDATE SET expires_at = excluded.expires_at RETURNING id`,
      id,
      address,
      this.#termMs,
      version,
    );
    if (renewed.length === 0) {
      this.#sureUntilMs = 0;
      throw new StoreError("leaseLost", TROUBLE_CLAUSES.leaseLost, { cause: new Error(SUPERSEDED) });
    }
    const worldIds = await column<string>(this.#heart, "SELECT world_id FROM leases WHERE process_id = ?", id);
    const hadLapsed = this.#sureUntilMs !== null && !this.areSure;
    this.#sureUntilMs = askedAtMs + this.#termMs;
    return { worldIds: new Set(worldIds), hadLapsed };
  }

  /** Starts every write of a world. The lock keeps the lease in place until that transaction ends. */
  async fence(sql: Sql, worldId: string): Promise<void> {
    const mine = "SELECT 1 FROM leases WHERE world_id = ? AND process_id = ? FOR SHARE";
    if ((await sql.rows(mine, worldId, this.#self.id)).length > 0) return;
    throw new StoreError("leaseLost", TROUBLE_CLAUSES.leaseLost);
  }

  async take(worldId: string, state: "stored" | "new"): Promise<boolean> {
    await this.#sql.run(
      `INSERT INTO leases SELECT ?, id FROM processes
       WHERE id = ? AND ${state === "new" ? "NOT" : ""} EXISTS (SELECT FROM worlds WHERE id = ?) ON CONFLICT DO NOTHING`,
      worldId,
      this.#self.id,
      worldId,
    );
    return (await this.holderOf(worldId))?.id === this.#self.id;
  }

  async release(worldId: string): Promise<void> {
    await this.#sql.run("DELETE FROM leases WHERE world_id = ? AND process_id = ?", worldId, this.#self.id);
  }

  async holderOf(worldId: string): Promise<Peer | undefined> {
    const query = "SELECT id, address FROM leases JOIN processes ON id = process_id WHERE world_id = ?";
    return (await this.#sql.rows<Peer>(query, worldId)).at(0);
  }

  /** This one too. */
  async listProcesses(): Promise<(Peer & { hasExpired: boolean })[]> {
    return this.#sql.rows('SELECT id, address, expires_at < now() AS "hasExpired" FROM processes');
  }

  async listPublic(): Promise<PublicLease[]> {
    return this.#sql.rows(
      `SELECT id AS "worldId", address_hash IS NULL AS "isServersOwn", process_id AS "processId"
       FROM worlds LEFT JOIN leases ON world_id = id WHERE visibility = 'public'`,
    );
  }

  /** False if it has renewed after all, or another process was first. */
  async evict(processId: string): Promise<boolean> {
    const expired = "FROM processes WHERE id = ? AND expires_at < now()";
    // One that froze in the middle of a write would otherwise keep its locks.
    await this.#sql.run(
      `SELECT pg_terminate_backend(pid) FROM pg_stat_activity
       WHERE application_name = ? AND usename = current_user AND EXISTS (SELECT ${expired})`,
      SESSION_PREFIX + processId,
      processId,
    );
    return (await this.#sql.rows(`DELETE ${expired} RETURNING id`, processId)).length > 0;
  }

  /** Frees all of this process's worlds at once. */
  async leave(): Promise<void> {
    await this.#heart.run("DELETE FROM processes WHERE id = ?", this.#self.id);
  }
}
