/** The plants of the chunks to hand, each kept from patch to patch, and for a moment after it has gone. */
import type { PlantView } from "../../../shared/protocol/layouts/plants.ts";
import type { ChunkView } from "../../net/world-link.ts";

export interface Enrolled {
  view: PlantView;
  /** Infinity while it is there. */
  removedMs: number;
}

/** Told when a plant has a new view, when it has been removed, and when it is forgotten. */
export type Watcher<Plant> = Record<"changed" | "wilted" | "dropped", (plant: Plant) => unknown>;

const NONE: never[] = [];

export class PlantRoster<Plant extends Enrolled> {
  readonly #chunks = new Map<number, { views: readonly PlantView[]; plants: Plant[] }>();
  readonly #wiltMs: number;
  readonly #watcher: Watcher<Plant> | undefined;

  constructor(wiltMs: number, watcher?: Watcher<Plant>) {
    this.#watcher = watcher;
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
    create: (view: PlantView, addedMs: number, chunk: number) => Plant,
  ): void {
    for (const [chunk, { plants }] of this.#chunks) {
      if (chunks.has(chunk)) continue;
      for (const plant of plants) this.#watcher?.dropped(plant);
      this.#chunks.delete(chunk);
    }
    for (const [chunk, { plants: views }] of chunks) {
      const old = this.#chunks.get(chunk);
      if (old?.views === views) continue;
      if (old?.plants.length === views.length && views.every((view, at) => isSame(view, old.views[at]))) {
        // The usual case: the same plants, some a little fuller or emptier.
        views.forEach((view, at) => view === old.views[at] || this.#review(old.plants[at], view));
        old.views = views;
        continue;
      }
      const changedMs = old && continuous ? nowMs : -Infinity;
      // Survivors mostly keep their order, which spares looking them up.
      const known = old?.plants ?? NONE;
      const left = new Map<number, Plant>();
      const gone: Plant[] = [];
      let next = 0;
      const plants = views.map((view) => {
        let plant = left.get(view.id);
        if (plant) left.delete(view.id);
        while (!plant && next < known.length) {
          const other = known[next++];
          if (other.removedMs < Infinity) gone.push(other);
          else if (other.view === view || other.view.id === view.id) plant = other;
          else left.set(other.view.id, other);
        }
        if (plant && isSame(view, plant.view)) return this.#review(plant, view);
        if (plant) this.#watcher?.dropped(plant);
        return create(view, changedMs, chunk);
      });
      for (const plant of [...gone, ...left.values(), ...known.slice(next)]) {
        plant.removedMs = Math.min(plant.removedMs, changedMs);
        const isWilting = nowMs - plant.removedMs < this.#wiltMs;
        if (isWilting) plants.push(plant);
        this.#watcher?.[isWilting ? "wilted" : "dropped"](plant);
      }
      this.#chunks.set(chunk, { views, plants });
    }
  }

  #review(plant: Plant, view: PlantView): Plant {
    if (plant.view === view) return plant;
    plant.view = view;
    this.#watcher?.changed(plant);
    return plant;
  }
}

/** After a rewind, an id may come to mean another plant. Equal looks are one object. */
function isSame(view: PlantView, other: PlantView | undefined): boolean {
  if (view === other) return true;
  return view.id === other?.id && view.x === other.x && view.y === other.y && view.figure?.look === other.figure?.look;
}
