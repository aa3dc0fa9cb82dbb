/**
 * Colyseus's presence and driver on Redis, which tell processes of each other's rooms and carry notices between them.
 * Colyseus waits for both while somebody joins, and a failure of either would end the process. So writes here neither
 * wait nor fail, and `announce` makes up for those that were lost.
 */
import type { IRoomCache } from "@colyseus/core";
import { RedisDriver } from "@colyseus/redis-driver";
import { RedisPresence } from "@colyseus/redis-presence";
import { Refusal } from "../../shared/protocol/refusal.ts";
import { hideCredentials } from "../credentials.ts";

const PATIENCE_MS = 2000;
const RECONNECT_MS = 500;
/** Colyseus's count of each process's rooms. */
const ROOM_COUNTS = "roomcount";

type Client = RedisPresence["pub"];

function unheeded(write: Promise<unknown>): Promise<true> {
  write.catch(() => undefined);
  return Promise.resolve(true);
}

class Presence extends RedisPresence {
  get clients(): Client[] {
    return [this.pub, this.sub];
  }

  override subscribe(...input: Parameters<RedisPresence["subscribe"]>): Promise<this> {
    return unheeded(super.subscribe(...input)).then(() => this);
  }

  override unsubscribe(...input: Parameters<RedisPresence["unsubscribe"]>): Promise<this> {
    return unheeded(super.unsubscribe(...input)).then(() => this);
  }

  override async publish(topic: string, data: unknown): Promise<void> {
    await unheeded(super.publish(topic, data));
  }

  override hset(key: string, field: string, value: string): Promise<boolean> {
    return unheeded(super.hset(key, field, value));
  }
}

class Driver extends RedisDriver {
  /** This process's own, by room. */
  readonly listings = new Map<string, IRoomCache>();

  override persist(room: IRoomCache): Promise<boolean> {
    this.listings.set(room.roomId, room);
    return unheeded(super.persist(room));
  }

  override update(...input: Parameters<RedisDriver["update"]>): Promise<boolean> {
    return unheeded(super.update(...input));
  }

  override remove(roomId: string): Promise<boolean> {
    this.listings.delete(roomId);
    return unheeded(super.remove(roomId));
  }

  override findOne(...input: Parameters<RedisDriver["findOne"]>): Promise<IRoomCache> {
    const own = this.listings.get(input[0].roomId ?? "");
    return own ? Promise.resolve(own) : super.findOne(...input);
  }
}

export class RedisLink {
  readonly presence: Presence;
  readonly driver: Driver;
  /** Why the connection last broke, which says more than the commands that then fail. */
  #lastError: string | undefined;

  private constructor(url: URL) {
    this.presence = new Presence({
      host: url.hostname.replace(/^\[(.*)\]$/, "$1"),
      port: Number(url.port || 6379),
      username: decodeURIComponent(url.username),
      password: decodeURIComponent(url.password),
      db: Number(url.pathname.slice(1)),
      ...(url.protocol === "rediss:" && { tls: {} }),
      lazyConnect: true,
      // Telling Redis of the library would leave a connection that broke meanwhile marked as ready, and never made again.
      disableClientInfo: true,
      enableOfflineQueue: false,
      // The presence subscribes again by itself.
      autoResubscribe: false,
      connectTimeout: PATIENCE_MS,
      commandTimeout: PATIENCE_MS,
      retryStrategy: () => RECONNECT_MS,
    });
    this.driver = new Driver(this.presence.clients[0]);
    for (const client of this.presence.clients) {
      // The presence would log every attempt. Only the words are kept, as an error can hold the password.
      client.removeAllListeners("error");
      client.on("error", ({ message, code }: NodeJS.ErrnoException) => (this.#lastError ??= message || code));
    }
  }

  /** Throws a Refusal if Redis cannot be used. */
  static async connect(url: string): Promise<RedisLink> {
    const link = new RedisLink(new URL(url));
    const failure = await Promise.all(link.presence.clients.map((client) => client.connect())).then(
      () => link.#lastError,
      (error: Error) => link.#lastError ?? error.message,
    );
    if (failure === undefined) return link;
    link.close();
    throw new Refusal(`Redis at ${hideCredentials(url)} cannot be used: ${failure.replace(/\.$/, "")}. Check --redis.`);
  }

  /** Lists this process's rooms afresh, each with what `describe` says of it. Gives the reason if Redis fails. */
  async announce(describe: (roomId: string) => unknown): Promise<string | null> {
    try {
      await Promise.all(this.presence.clients.map(pingOrReconnect));
      const driver = this.#plainDriver();
      const rooms = [...this.driver.listings.values()];
      await Promise.all(rooms.map((room) => driver.update(room, { $set: { metadata: describe(room.roomId) } })));
      this.#lastError = undefined;
      return null;
    } catch (error) {
      return this.#lastError ?? (error as Error).message;
    }
  }

  /** Removes what is left of every process but `others`, and of this one's closed rooms. */
  async tidy(others: string[]): Promise<void> {
    const driver = this.#plainDriver();
    for (const { roomId, processId } of await driver.query({})) {
      if (!others.includes(processId) && !this.driver.listings.has(roomId)) await driver.remove(roomId);
    }
    for (const processId of Object.keys(await this.presence.hgetall(ROOM_COUNTS))) {
      if (!others.includes(processId)) await this.presence.hdel(ROOM_COUNTS, processId);
    }
  }

  close(): void {
    for (const client of this.presence.clients) client.disconnect();
  }

  /** A new one each time, since a driver remembers for ever a query that has failed. */
  #plainDriver(): RedisDriver {
    return new RedisDriver(this.presence.clients[0]);
  }
}

/** A connection whose other end has vanished does not close by itself. */
async function pingOrReconnect(client: Client): Promise<void> {
  if (client.status !== "ready") throw new Error("The connection was closed.");
  await client.ping().catch((error: unknown) => {
    if (client.status === "ready") client.disconnect(true);
    throw error;
  });
}
