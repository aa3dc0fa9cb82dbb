/** The latest animals and fixed plants of every viewed chunk. Viewers who need the same of them share the work. */
import { PLANT_LAYOUT } from "../../shared/protocol/layouts/plants.ts";
import { sortRecords, writeChange, type RecordLayout } from "../../shared/protocol/layouts/record-changes.ts";
import type { Frame } from "../host/thread-protocol.ts";
import { countKinds, showAnimals, type Detail } from "./crowd.ts";

export class Herd {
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
    const shown = this.#shown.get(name) ?? showAnimals(this.records, detail, sparedId);
    this.#shown.set(name, shown);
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

  /** Null when a viewer who has `before` needs nothing. */
  change(layout: RecordLayout, before: Uint8Array | null, now: Uint8Array): Uint8Array | null {
    if (before === now) return null;
    const known = this.#changes.get(now) ?? new Map<Uint8Array | null, Uint8Array | null>();
    this.#changes.set(now, known);
    if (!known.has(before)) known.set(before, isSame(before, now) ? null : writeChange(layout, before, now));
    return known.get(before) ?? null;
  }
}

function isSame(one: Uint8Array | null | undefined, other: Uint8Array): boolean {
  return one ? Buffer.compare(one, other) === 0 : false;
}
