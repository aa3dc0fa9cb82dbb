/** The latest animals and fixed plants of every viewed chunk. Viewers who need the same of them share the work. */
import { SPECIES } from "../../shared/content/species.ts";
import { writeLife, type LifePart } from "../../shared/protocol/layouts/life.ts";
import { PLANT_LAYOUT } from "../../shared/protocol/layouts/plants.ts";
import { sortRecords } from "../../shared/protocol/layouts/record-changes.ts";
import type { Frame } from "../host/thread-protocol.ts";
import { countKinds, showAnimals, type Detail } from "./crowd.ts";

class Herd {
  readonly records: Uint8Array;
  /** By kind. */
  readonly counts: readonly number[];
  readonly #shown = new Map<string, Uint8Array>();

  constructor(records: Uint8Array) {
    this.records = records;
    this.counts = countKinds(records);
  }

  /** `name` is the same whenever `detail` and `sparedId` are. */
  shown(name: string, detail: Detail, sparedId: number | null): Uint8Array {
    let shown = this.#shown.get(name);
    if (!shown) this.#shown.set(name, (shown = showAnimals(this.records, detail, sparedId)));
    return shown;
  }
}

export class LifeStock {
  readonly herds = new Map<number, Herd>();
  /** Empty where plants evolve. */
  readonly plants = new Map<number, Uint8Array>();
  /** By what they lead to, and then by what they start from. Only this frame's, or each would keep the last alive. */
  readonly #changes = new Map<Uint8Array, Map<Uint8Array | null, Uint8Array | null>>();

  take({ animals, plants }: Frame, viewed: ReadonlySet<number>): void {
    this.#changes.clear();
    for (const kept of [this.herds, this.plants])
      for (const chunk of kept.keys()) if (!viewed.has(chunk)) kept.delete(chunk);
    for (const [chunk, records] of animals)
      if (!isSame(this.herds.get(chunk)?.records, records)) this.herds.set(chunk, new Herd(records));
    for (const [chunk, records] of plants) this.plants.set(chunk, sortRecords(PLANT_LAYOUT, records));
  }

  /** By kind. */
  count(chunks: readonly number[]): number[] {
    const counts = SPECIES.map(() => 0);
    for (const chunk of chunks) this.herds.get(chunk)?.counts.forEach((count, kind) => (counts[kind] += count));
    return counts;
  }

  /** Null when a viewer who has `before` needs nothing. */
  change(chunk: number, part: LifePart, before: Uint8Array | null, now: Uint8Array): Uint8Array | null {
    if (before === now) return null;
    let known = this.#changes.get(now);
    if (!known) this.#changes.set(now, (known = new Map()));
    let change = known.get(before);
    if (change === undefined)
      known.set(before, (change = isSame(before, now) ? null : writeLife(chunk, part, before, now)));
    return change;
  }
}

function isSame(one: Uint8Array | null | undefined, other: Uint8Array): boolean {
  return one ? Buffer.compare(one, other) === 0 : false;
}
