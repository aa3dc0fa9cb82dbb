/** Every world on this server, by id: making them, finding them, and letting go of those that nobody uses. */
import { randomInt } from "node:crypto";
import type { Visibility } from "../../shared/protocol/access.ts";
import type { CreatedWorld, WorldRequest } from "../../shared/protocol/http.ts";
import { quote } from "../../shared/protocol/refusal.ts";
import { hashKey, newKey } from "../keys.ts";
import { RecentMap } from "../recent-map.ts";
import { Status, StatusRefusal } from "../status-refusal.ts";
import { TokenBucket } from "../token-bucket.ts";
import { Actor } from "./actor.ts";
import { HostedWorld } from "./hosted-world.ts";
import type { HostSettings } from "./world-thread.ts";

const REMEMBERED_ENDINGS = 2000;
/** Seeds that the server picks are short enough to read out to a friend. */
const PICKED_SEEDS = 1_000_000;
const HOUR_MS = 3_600_000;

export interface RegisteredWorld {
  world: HostedWorld;
  visibility: Visibility;
  hostKeyHash: string;
  /** Who acts when the host's key is used. */
  host: Actor;
  downloads: TokenBucket;
}

export class WorldRegistry {
  readonly #settings: HostSettings;
  readonly #entries = new Map<string, RegisteredWorld>();
  readonly #endReasons = new RecentMap<string, string>(REMEMBERED_ENDINGS);
  readonly #sweeper: NodeJS.Timeout;
  #beingMade = 0;
  #closeReason: string | null = null;

  constructor(settings: HostSettings) {
    this.#settings = settings;
    this.#sweeper = setInterval(() => this.#sweep(), settings.limits.sweepEveryMs).unref();
  }

  get entries(): RegisteredWorld[] {
    return [...this.#entries.values()];
  }

  async create({ name, visibility, preset, rules, seed }: WorldRequest): Promise<CreatedWorld> {
    const { limits } = this.#settings;
    if (this.#entries.size + this.#beingMade >= limits.worlds + this.#droppable().length) throw this.#fullRefusal();
    this.#beingMade++;
    const recipe = { preset, rules, seed: seed ?? randomInt(PICKED_SEEDS) };
    const world = await HostedWorld.create(name, recipe, this.#settings).finally(() => this.#beingMade--);
    // Only now, so that a request that the engine refuses costs nobody their world.
    this.#makeRoomFor(world);

    const hostKey = newKey();
    this.#entries.set(world.id, {
      world,
      visibility,
      hostKeyHash: hashKey(hostKey),
      host: new Actor("host", "Host"),
      downloads: new TokenBucket(limits.downloadBurst, limits.downloadsPerSecond),
    });
    world.once("end", (reason) => {
      this.#entries.delete(world.id);
      this.#endReasons.set(world.id, reason);
    });
    world.noteUse();
    this.#sweep();
    return { id: world.id, hostKey };
  }

  /** Finding a world counts as using it. */
  find(id: string): RegisteredWorld {
    const entry = this.#entries.get(id);
    entry?.world.noteUse();
    if (entry) return entry;
    const endReason = this.#endReasons.get(id);
    if (endReason) throw new StatusRefusal(Status.gone, endReason);
    throw new StatusRefusal(
      Status.notFound,
      `There is no world ${quote(id)} on this server. Check the link; worlds do not outlast a restart of the server.`,
    );
  }

  close(reason: string): void {
    this.#closeReason = reason;
    clearInterval(this.#sweeper);
    for (const { world } of this.entries) world.end(reason);
  }

  #makeRoomFor(newcomer: HostedWorld): void {
    if (this.#entries.size >= this.#settings.limits.worlds) {
      this.#droppable()[0]?.end("This world was dropped to make room, as it stood empty and nobody had acted in it.");
    }
    if (this.#closeReason === null && this.#entries.size < this.#settings.limits.worlds) return;
    const refusal =
      this.#closeReason === null ? this.#fullRefusal() : new StatusRefusal(Status.gone, this.#closeReason);
    newcomer.end(refusal.message);
    throw refusal;
  }

  #fullRefusal(): StatusRefusal {
    const { worlds } = this.#settings.limits;
    return new StatusRefusal(
      Status.tooMany,
      `This server is full: it holds ${worlds} worlds that people are using. Join one of them, or try again later.`,
    );
  }

  /** Longest unused first. */
  #empty(): HostedWorld[] {
    const empty = this.entries.map(({ world }) => world).filter((world) => world.occupants === 0);
    return empty.sort((one, other) => one.lastUsedMs - other.lastUsedMs);
  }

  #droppable(): HostedWorld[] {
    const usedBeforeMs = Date.now() - this.#settings.limits.safeAfterUseMs;
    return this.#empty().filter((world) => world.log.acts.length === 0 && world.lastUsedMs <= usedBeforeMs);
  }

  #sweep(): void {
    const { unusedWorldMs, idleThreadMs, idleThreads } = this.#settings.limits;
    let keptThreads = 0;
    for (const world of this.#empty().reverse()) {
      const unusedMs = Date.now() - world.lastUsedMs;
      if (unusedMs >= unusedWorldMs) {
        world.end(`This world has ended because nobody used it for ${Math.round(unusedWorldMs / HOUR_MS)} hours.`);
      } else if (world.canDoze && (unusedMs >= idleThreadMs || ++keptThreads > idleThreads)) {
        world.doze();
      }
    }
  }
}
