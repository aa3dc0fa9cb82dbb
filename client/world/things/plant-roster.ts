/** The plants of the chunks to hand, each kept from patch to patch, and for a moment after it has gone. */
import type { PlantView } from "../../../shared/protocol/layouts/plants.ts";
import type { ChunkView } from "../../net/world-link.ts";

export interface Enrolled {
  view: PlantView;
  /** Infinity while it is there. */
  removedMs: number;
}

const NONE: never[] = [];

export class PlantRoster<Plant extends Enrolled> {
  readonly #chunks = new Map<number, { views: readonly PlantView[]; plants: Plant[] }>();
  readonly #wiltMs: number;

  constructor(wiltMs: number) {
    this.#wiltMs = wiltMs;
  }

  in(chunk: number): readonly Plant[] {
    return this.#chunks.get(chunk)?.plants ?? NONE;
  }

  /** Without `continuous`, frames have been missed, and what changed meanwhile is not animated. */
  ingest(
    chunks: ReadonlyMap<number, ChunkView>,
    nowMs: number,
    continuous: boolean,
    create: (view: PlantView, addedMs: number) => Plant,
  ): void {
    for (const chunk of this.#chunks.keys()) if (!chunks.has(chunk)) this.#chunks.delete(chunk);
    for (const [chunk, { plants: views }] of chunks) {
      const old = this.#chunks.get(chunk);
      if (old?.views === views) continue;
      if (old?.plants.length === views.length && views.every((view, at) => isSame(view, old.views[at]))) {
        // The usual case: the same plants, some a little fuller or emptier.
        views.forEach((view, at) => (old.plants[at].view = view));
        old.views = views;
        continue;
      }
      const changedMs = old && continuous ? nowMs : -Infinity;
      const left = new Map(old?.plants.map((plant) => [plant.view.id, plant]));
      const plants = views.map((view) => {
        const known = left.get(view.id);
        left.delete(view.id);
        if (known?.removedMs !== Infinity || !isSame(view, known.view)) return create(view, changedMs);
        known.view = view;
        return known;
      });
      for (const plant of left.values()) {
        plant.removedMs = Math.min(plant.removedMs, changedMs);
        if (nowMs - plant.removedMs < this.#wiltMs) plants.push(plant);
      }
      this.#chunks.set(chunk, { views, plants });
    }
  }
}

/** After a rewind, an id may come to mean another plant. Equal looks are one object. */
function isSame(view: PlantView, other: PlantView | undefined): boolean {
  return view.id === other?.id && view.x === other.x && view.y === other.y && view.figure?.look === other.figure?.look;
}
