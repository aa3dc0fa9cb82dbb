/** Opens the store in a PostgreSQL database, as one of the processes that share it. */
import { Refusal } from "../../../shared/protocol/refusal.ts";
import { hideCredentials } from "../../credentials.ts";
import { detailOf, type Store, StoreError, TROUBLE_CLAUSES } from "../store.ts";
import { storeCalls } from "../tables/calls.ts";
import { column, isDamage } from "../tables/sql.ts";
import { PostgresClaims } from "./claims.ts";
import { Database } from "./database.ts";
import { type Member, PostgresLeases, SESSION_PREFIX } from "./leases.ts";
import { migrate } from "./migrate.ts";

const CONNECTIONS = 10;
/** Long enough for the largest checkpoint. */
const STATEMENT_MS = 30_000;
const RENEWAL_MS = 4000;

/** Files do not shrink when rows go, so the large values are measured by themselves. That reads none of them. */
const USED_BYTES = `SELECT CAST(
  (SELECT COALESCE(SUM(bytes), 0) FROM checkpoints) + (SELECT COALESCE(SUM(octet_length(body)), 0) FROM logbooks)
  + (SELECT COALESCE(SUM(octet_length(image)), 0) FROM thumbnails) + pg_total_relation_size('log')
  + pg_total_relation_size('chronicle') + pg_total_relation_size('members') AS BIGINT)`;

export interface SharedStore {
  /** It writes only those worlds whose leases this process has. Closing it gives them all up. */
  store: Store;
  leases: PostgresLeases;
  claims: PostgresClaims;
  /** Fails the calls that are waiting for the database. */
  giveUp(): void;
}

/** Throws a Refusal if the database cannot be used. */
export async function openPostgres(
  url: string,
  self: Member,
  { maxBytes, leaseMs }: { maxBytes: number; leaseMs: number },
): Promise<SharedStore> {
  const name = SESSION_PREFIX + self.id;
  const database = new Database({ url, name, connections: CONNECTIONS, patienceMs: STATEMENT_MS });
  const heart = new Database({ url, name, connections: 1, patienceMs: RENEWAL_MS });
  const leases = new PostgresLeases(self, leaseMs, database, heart);
  const disconnect = (): Promise<unknown> => Promise.all([database.close(), heart.close()]);
  try {
    await database.transaction((sql) => migrate(sql, self.version));
    await leases.renew();
  } catch (error) {
    await disconnect();
    const state = error instanceof Refusal ? error.message : `cannot be used: ${detailOf(error)}. Check --database`;
    throw new Refusal(`The database ${hideCredentials(url)} ${state}.`);
  }

  const calls = storeCalls({
    sql: database.sql,
    maxBytes,
    usedBytes: async () => (await column<number>(database.sql, USED_BYTES))[0],
    change: (worldId, work) =>
      database.transaction(async (sql) => {
        if (worldId !== null) await leases.fence(sql, worldId);
        await work(sql);
      }),
    whileFreeing: (work) => work(),
  });

  const unanswered = new Set<Promise<unknown>>();
  let closing: Promise<void> | undefined;
  const guard =
    (call: (...input: never[]) => Promise<unknown>) =>
    (...input: never[]): Promise<unknown> => {
      if (closing) return Promise.reject(new StoreError("failed", "the server is stopping"));
      const answer = call(...input)
        .catch(rethrowAsStoreError)
        .finally(() => unanswered.delete(answer));
      unanswered.add(answer);
      return answer;
    };
  async function close(): Promise<void> {
    await Promise.allSettled(unanswered);
    // Failing that, the leases run out by themselves.
    await leases.leave().catch(() => undefined);
    await disconnect();
  }

  const guarded = Object.fromEntries(Object.entries(calls).map(([key, call]) => [key, guard(call)]));
  const store = { ...guarded, close: () => (closing ??= close()) } as Store;
  return { store, leases, claims: new PostgresClaims(database, self.id), giveUp: () => database.giveUp() };
}

function rethrowAsStoreError(cause: unknown): never {
  if (cause instanceof StoreError) throw cause;
  const trouble = isDamage(cause) ? "damaged" : "failed";
  throw new StoreError(trouble, TROUBLE_CLAUSES[trouble], { cause });
}
