/** The logs that were read lately. A busy world's takes so long to read whole that its readers would hold up every world. */
import { RecentMap } from "../../recent-map.ts";
import type { LogEntry } from "../../store/records.ts";
import type { Store } from "../../store/store.ts";
import type { HostedWorld } from "../hosted-world.ts";

const REMEMBERED_WORLDS = 16;

interface Reading {
  /** One that has been opened anew may have lost entries that it could not store. */
  world: WeakRef<HostedWorld>;
  checkpointSerial: number;
  entries: Promise<readonly LogEntry[]>;
}

export class RecentLogs {
  readonly #store: Store;
  readonly #readings = new RecentMap<string, Reading>(REMEMBERED_WORLDS);

  constructor(store: Store) {
    this.#store = store;
  }

  /** `checkpointSerial` is that of the newest in the store: the log is thinned only when one is written. */
  read(world: HostedWorld, checkpointSerial: number): Promise<readonly LogEntry[]> {
    const last = this.#readings.get(world.id);
    const isCurrent = last?.world.deref() === world && last.checkpointSerial === checkpointSerial;
    const entries = this.#readOn(world.id, isCurrent ? last.entries.catch(() => []) : Promise.resolve([]));
    this.#readings.set(world.id, { world: new WeakRef(world), checkpointSerial, entries });
    return entries;
  }

  async #readOn(worldId: string, earlier: Promise<readonly LogEntry[]>): Promise<readonly LogEntry[]> {
    const known = await earlier;
    return known.concat(await this.#store.readLog(worldId, known.at(-1)?.serial ?? 0));
  }
}
