/** A world's chronicle as the server keeps it: numbered, with brush strokes merged, and thinned as it ages. */
import type { ChronicleChange, ChronicleEntry, ChronicleNote } from "../../shared/protocol/chronicle.ts";
import type { ActReport } from "../../shared/protocol/messages.ts";
import { continuesDeed, tellDeed } from "./chronicle-deeds.ts";
import { thin } from "./chronicle-thinning.ts";

export class ChronicleBook {
  #entries: readonly ChronicleEntry[];

  constructor(entries: readonly ChronicleEntry[]) {
    this.#entries = entries.toSorted((one, other) => one.id - other.id);
  }

  /** Oldest first. Neither the list nor an entry is ever changed in place. */
  get entries(): readonly ChronicleEntry[] {
    return this.#entries;
  }

  add(notes: readonly ChronicleNote[]): ChronicleChange {
    if (notes.length === 0) return { written: [], droppedIds: [] };
    // Thinning spares the newest entry, so its id is the highest that there has ever been.
    const firstId = (this.#entries.at(-1)?.id ?? 0) + 1;
    return this.#become(thin([...this.#entries, ...notes.map((note, index) => ({ ...note, id: firstId + index }))]));
  }

  addAct(act: ActReport): ChronicleChange {
    if (act.changed === 0) return this.add([]);
    const begun = this.#entries.findLast((entry) => continuesDeed(entry, act));
    if (!begun) return this.add([tellDeed(act)]);
    return this.#become(
      this.#entries.map((entry) => (entry === begun ? { ...tellDeed(act, begun), id: begun.id } : entry)),
    );
  }

  #become(entries: readonly ChronicleEntry[]): ChronicleChange {
    const before = new Set(this.#entries);
    const keptIds = new Set(entries.map(({ id }) => id));
    const droppedIds = this.#entries.map(({ id }) => id).filter((id) => !keptIds.has(id));
    this.#entries = entries;
    return { written: entries.filter((entry) => !before.has(entry)), droppedIds };
  }
}
