/** Keeps this process's leases: renews them, closes the worlds that it has lost, and evicts processes that have fallen silent. */
import type { WorldRegistry } from "../host/world-registry.ts";
import { log } from "../log.ts";
import { metrics } from "../metrics.ts";
import type { Peer } from "../store/postgres/leases.ts";
import type { SharedStore } from "../store/postgres/open.ts";
import { detailOf, isTrouble } from "../store/store.ts";
import { Outage } from "./outage.ts";

export class Tenure {
  readonly outage = new Outage("database");
  readonly #shared: SharedStore;
  readonly #registry: WorldRegistry;
  readonly #termMs: number;
  #troubledAtMs = -Infinity;
  #hasToldOfLapse = false;

  constructor(shared: SharedStore, registry: WorldRegistry, termMs: number) {
    this.#shared = shared;
    this.#registry = registry;
    this.#termMs = termMs;
  }

  async renew(): Promise<void> {
    const { leases } = this.#shared;
    // One that opens meanwhile may have a lease that the answer lacks.
    const { worlds } = this.#registry;
    try {
      const { worldIds, hadLapsed } = await leases.renew();
      for (const world of worlds) if (!worldIds.has(world.id)) world.surrender();
      this.outage.note(null);
      this.#hasToldOfLapse = false;
      if (!hadLapsed) return;
      this.#troubledAtMs = performance.now();
      this.#tellPlayers();
    } catch (error) {
      this.#troubledAtMs = performance.now();
      this.outage.note(detailOf(error));
      if (leases.areSure) return;
      if (isTrouble(error, "leaseLost")) return this.concede();
      this.#shared.giveUp();
      if (!this.#hasToldOfLapse) this.#tellPlayers();
      this.#hasToldOfLapse = true;
    }
  }

  /** For when it hears of its eviction without having renewed. */
  concede(): void {
    if (this.#shared.leases.areSure) return;
    for (const world of this.#registry.worlds) world.surrender();
    this.#shared.giveUp();
  }

  /** After trouble of its own it waits a term, since the others may have had the same, and not yet have renewed. */
  async evict({ id, address }: Peer): Promise<boolean> {
    const { leases } = this.#shared;
    if (!leases.areSure || performance.now() - this.#troubledAtMs < this.#termMs) return false;
    if (!(await leases.evict(id))) return false;
    log.warn({ process: id, address }, "A process has let its leases run out, and its worlds are free");
    metrics.evictions.inc();
    return true;
  }

  #tellPlayers(): void {
    for (const world of this.#registry.worlds) world.emit("storage");
  }
}
