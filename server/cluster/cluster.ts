/** This process's part among those that share a database. Only `--database` loads it. docs/storage.md explains the leases. */
import { matchMaker } from "@colyseus/core";
import { RULES_VERSION } from "../../shared/sim/index.ts";
import { beatWhile } from "../host/beat.ts";
import type { PastViews } from "../host/past/past-views.ts";
import { foundOwnPublicWorlds } from "../host/public-worlds.ts";
import type { WorldRegistry } from "../host/world-registry.ts";
import { newKey } from "../keys.ts";
import type { ServerLimits } from "../limits.ts";
import { log } from "../log.ts";
import { readyMatchMaker } from "../rooms/lobby.ts";
import { readOperatorKeyHash, type Secrets } from "../secrets.ts";
import { openPostgres, type SharedStore } from "../store/postgres/open.ts";
import { STORE_FORMAT } from "../store/schema.ts";
import { isTrouble } from "../store/store.ts";
import { chooseOrphans } from "./adoption.ts";
import { Directory } from "./directory.ts";
import { Outage } from "./outage.ts";
import { RedisLink } from "./redis.ts";
import { Relay } from "./relay.ts";
import { Tenure } from "./tenure.ts";

const VERSION = `engine ${RULES_VERSION} and format ${STORE_FORMAT}`;
const EVICTED = "wildmere:evicted";
const DELETED = "wildmere:deleted";

export interface ClusterOptions {
  databaseUrl: string;
  redisUrl?: string;
  /** Where other processes reach this one, as an origin. */
  address: string;
  /** Put at the start of its sockets' paths, for a proxy to go by. */
  name?: string;
}

interface Parts {
  registry: WorldRegistry;
  pastViews: PastViews;
  secrets: Secrets;
  ownPublicWorlds: boolean;
}

export class Cluster {
  readonly name: string | undefined;
  readonly shared: SharedStore;
  readonly directory: Directory;
  readonly relay: Relay;
  readonly #id = matchMaker.processId;
  readonly #limits: ServerLimits;
  readonly #redis: RedisLink | null;
  readonly #redisOutage: Outage | null;
  #tenure: Tenure | undefined;
  #renewal: Promise<void> | undefined;
  #isClosed = false;
  #hasFounded = false;
  #needsTidying = true;
  #hasWarnedOfNoRedis = false;
  #reopenAtMs = 0;

  private constructor(
    shared: SharedStore,
    redis: RedisLink | null,
    relaySecret: string,
    limits: ServerLimits,
    name?: string,
  ) {
    this.name = name;
    this.shared = shared;
    this.directory = new Directory(this.#id, shared.leases, redis);
    this.relay = new Relay(this.#id, relaySecret);
    this.#limits = limits;
    this.#redis = redis;
    this.#redisOutage = redis && new Outage("redis");
  }

  /** Throws a Refusal if the database or Redis cannot be used. */
  static async join({ databaseUrl, redisUrl, address, name }: ClusterOptions, limits: ServerLimits): Promise<Cluster> {
    const redis = redisUrl === undefined ? null : await RedisLink.connect(redisUrl);
    await readyMatchMaker(redis?.presence, redis?.driver);
    const self = { id: matchMaker.processId, address, version: VERSION };
    const shared = await openPostgres(databaseUrl, self, {
      maxBytes: limits.dataMb * 2 ** 20,
      leaseMs: limits.leaseMs,
    });
    log.info({ process: self.id, address }, "This process has joined the database");
    return new Cluster(shared, redis, await shared.store.settleSetting("relaySecret", newKey()), limits, name);
  }

  /** The services that are not answering. */
  get outages(): ("database" | "redis")[] {
    return [
      ...(this.#tenure?.outage.isOn ? (["database"] as const) : []),
      ...(this.#redisOutage?.isOn ? (["redis"] as const) : []),
    ];
  }

  /** Resolves once this process has opened its share of the public worlds. */
  async start(parts: Parts): Promise<void> {
    const tenure = (this.#tenure = new Tenure(this.shared, parts.registry, this.#limits.leaseMs));
    await this.#redis?.presence.subscribe(EVICTED, (id) => id === this.#id && tenure.concede());
    await this.#redis?.presence.subscribe(DELETED, (id) => parts.pastViews.closeAllOf(String(id)));
    // Each has a beat of its own, so that none waits for another's service.
    this.#repeat(() => (this.#renewal = tenure.renew()));
    this.#repeat(() => this.#announce(parts.registry));
    const watch = (): Promise<void> => this.#watch(tenure, parts).catch((error: unknown) => this.#report(error));
    await watch();
    this.#repeat(watch);
  }

  /** Other processes may have views of its past. */
  tellOfDeletion(worldId: string): void {
    void this.#redis?.presence.publish(DELETED, worldId);
  }

  /** Once the worlds are saved, and before the store is closed. */
  async close(): Promise<void> {
    this.#isClosed = true;
    this.relay.close();
    await Promise.allSettled([this.#renewal, this.#redis?.tidy(this.directory.peerIds)]);
    this.#redis?.close();
  }

  #repeat(work: () => Promise<void>): void {
    void beatWhile(() => !this.#isClosed, this.#limits.renewLeasesMs, work);
  }

  async #announce(registry: WorldRegistry): Promise<void> {
    if (!this.#redis) return;
    const failure = await this.#redis.announce((roomId) => registry.peek(roomId)?.audience);
    if (this.#isClosed) return;
    this.#redisOutage?.note(failure);
    if (failure !== null) this.#needsTidying = true;
  }

  async #watch(tenure: Tenure, parts: Parts): Promise<void> {
    await this.#followPeers(tenure);
    await this.#followOperatorKey(parts);
    await this.shared.claims.dropSpent();
    await this.#keepPublicWorlds(parts);
  }

  async #followPeers(tenure: Tenure): Promise<void> {
    const { directory } = this;
    await directory.refresh();
    for (const peer of directory.peers.filter(({ hasExpired }) => hasExpired)) {
      if (!(await tenure.evict(peer))) continue;
      await this.#redis?.presence.publish(EVICTED, peer.id);
      await directory.refresh();
      this.#needsTidying = true;
    }
    this.relay.cutAllBut(directory.peerIds);
    if (this.#needsTidying) {
      this.#needsTidying = false;
      this.#redis?.tidy(directory.peerIds).catch(() => (this.#needsTidying = true));
    }
    if (this.#redis || this.#hasWarnedOfNoRedis || directory.peers.every(({ hasExpired }) => hasExpired)) return;
    this.#hasWarnedOfNoRedis = true;
    log.warn("Another process shares this database. Without --redis, this one cannot see its rooms or their people");
  }

  /** Another process may have been started with --new-operator-key. */
  async #followOperatorKey({ registry, secrets }: Parts): Promise<void> {
    secrets.operatorKeyHash = (await readOperatorKeyHash(this.shared.store)) ?? secrets.operatorKeyHash;
    if (await registry.changeOperator(secrets.operatorKeyHash)) this.#reopenAtMs = 0;
  }

  async #keepPublicWorlds({ registry, ownPublicWorlds }: Parts): Promise<void> {
    const worlds = (await this.shared.leases.listPublic()).filter((world) => ownPublicWorlds || !world.isServersOwn);
    const wanted = registry.isOutOfThreads ? [] : chooseOrphans(worlds, this.#id, this.directory.peers.length + 1);
    // One that a fault has stopped keeps its lease, so that it is not tried again and again by every process.
    if (performance.now() >= this.#reopenAtMs) {
      this.#reopenAtMs = performance.now() + this.#limits.reopenPublicMs;
      wanted.push(...worlds.filter(({ processId }) => processId === this.#id).map(({ worldId }) => worldId));
    }
    await Promise.allSettled(wanted.filter((id) => !registry.peek(id)).map((id) => registry.open(id)));
    if (ownPublicWorlds && !this.#hasFounded) this.#hasFounded = await foundOwnPublicWorlds(registry);
  }

  #report(err: unknown): void {
    this.#reopenAtMs = 0;
    // The renewal of the leases reports an outage.
    if (!this.#isClosed && !isTrouble(err, "unreachable"))
      log.error({ err }, "The other processes could not be watched");
  }
}
