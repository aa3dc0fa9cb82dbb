/** A world's chronicle as the server keeps it: numbered, with brush strokes merged, and thinned as it ages. */
import type { ChronicleChange, ChronicleEntry, ChronicleNote } from "../../shared/protocol/chronicle.ts";
import type { ActReport } from "../../shared/protocol/messages.ts";
import { continuesDeed, tellDeed } from "./chronicle-deeds.ts";
import { thin } from "./chronicle-thinning.ts";

/** Where in the world's history an entry is written. */
export type Stamp = Pick<ChronicleEntry, "branch" | "logSerial">;

export class ChronicleBook {
  #entries: readonly ChronicleEntry[];
  readonly #lastOtherId: number;

  /** `lastOtherId` is the highest among entries that are kept elsewhere. */
  constructor(entries: readonly ChronicleEntry[], lastOtherId: number = 0) {
    this.#lastOtherId = lastOtherId;
    this.#entries = entries.toSorted((one, other) => one.id - other.id);
  }

  /** Oldest first. Neither the list nor an entry is ever changed in place. */
  get entries(): readonly ChronicleEntry[] {
    return this.#entries;
  }

  add(notes: readonly ChronicleNote[], stamp: Stamp = {}): ChronicleChange {
    if (notes.length === 0) return { written: [], droppedIds: [] };
    // Thinning spares the newest entry, so its id is the highest that there has ever been.
    const firstId = Math.max(this.#entries.at(-1)?.id ?? 0, this.#lastOtherId) + 1;
    const added = notes.map((note, index) => ({ ...note, ...stamp, id: firstId + index }));
    return this.#become(thin([...this.#entries, ...added]));
  }

  addAct(act: ActReport, stamp: Stamp = {}): ChronicleChange {
    if (act.changed === 0) return this.add([]);
    const begun = this.#entries.findLast((entry) => entry.branch === stamp.branch && continuesDeed(entry, act));
    if (!begun) return this.add([tellDeed(act, undefined, stamp.logSerial)], stamp);
    const grown = { ...tellDeed(act, begun), ...stamp, id: begun.id };
    return this.#become(this.#entries.map((entry) => (entry === begun ? grown : entry)));
  }

  #become(entries: readonly ChronicleEntry[]): ChronicleChange {
    const before = new Set(this.#entries);
    const keptIds = new Set(entries.map(({ id }) => id));
    const droppedIds = this.#entries.map(({ id }) => id).filter((id) => !keptIds.has(id));
    this.#entries = entries;
    return { written: entries.filter((entry) => !before.has(entry)), droppedIds };
  }
}
