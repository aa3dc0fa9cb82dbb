/** What this process knows of the others: where they are, which has what, and how many people are in their rooms. */
import type { HostedWorld } from "../host/hosted-world.ts";
import { metrics } from "../metrics.ts";
import { Status, StatusRefusal } from "../status-refusal.ts";
import type { Peer, PostgresLeases } from "../store/postgres/leases.ts";
import type { RedisLink } from "./redis.ts";

type Audience = HostedWorld["audience"];

const NO_ROOMS = new StatusRefusal(Status.unavailable, "That cannot be found just now. Try again in a moment.");

export class Directory {
  /** As last read, without this process. */
  peers: (Peer & { hasExpired: boolean })[] = [];
  readonly #ownId: string;
  readonly #leases: PostgresLeases;
  readonly #redis: RedisLink | null;
  #reading: Promise<void> | null = null;

  constructor(ownId: string, leases: PostgresLeases, redis: RedisLink | null) {
    this.#ownId = ownId;
    this.#leases = leases;
    this.#redis = redis;
  }

  get peerIds(): string[] {
    return this.peers.map(({ id }) => id);
  }

  /** Those who ask at once share one reading, since anybody can ask for a process that does not exist. */
  refresh(): Promise<void> {
    return (this.#reading ??= this.#leases
      .listProcesses()
      .then((all) => {
        this.peers = all.filter(({ id }) => id !== this.#ownId);
        metrics.processes.set(all.length);
      })
      .finally(() => (this.#reading = null)));
  }

  /** These three give nothing when the answer is this process. */
  async find(processId: string | undefined): Promise<Peer | undefined> {
    if (processId === undefined || processId === this.#ownId) return undefined;
    if (!this.peerIds.includes(processId)) await this.refresh();
    return this.peers.find(({ id }) => id === processId);
  }

  async holderOfWorld(worldId: string): Promise<Peer | undefined> {
    return this.find((await this.#leases.holderOf(worldId))?.id);
  }

  async holderOfRoom(roomId: string): Promise<Peer | undefined> {
    const rooms = await this.#redis?.driver.findByIds([roomId]).catch(() => Promise.reject(NO_ROOMS));
    return this.find(rooms?.get(roomId)?.processId);
  }

  /** By world, for other processes' rooms. Empty while Redis is unavailable. */
  async audiencesOf(worldIds: string[]): Promise<Map<string, Audience | undefined>> {
    const rooms = await this.#redis?.driver.findByIds(worldIds).catch(() => undefined);
    const live = [...(rooms?.values() ?? [])].filter(({ processId }) => this.peerIds.includes(processId));
    return new Map(live.map(({ roomId, metadata }) => [roomId, metadata as Audience | undefined]));
  }
}
