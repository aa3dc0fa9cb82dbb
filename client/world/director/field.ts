/** What the director knows of the world: the latest patch, and what changed since the one before. */
import { animalName } from "../../../shared/content/names.ts";
import { SPECIES } from "../../../shared/content/species.ts";
import { State } from "../../../shared/content/states.ts";
import type { WorldSize } from "../../../shared/protocol/chunks.ts";
import { AnimalFlag, type AnimalView } from "../../../shared/protocol/layouts/animals.ts";
import type { Dot } from "../../../shared/protocol/layouts/dots.ts";
import type { Point } from "../world-view.ts";

export interface Sighting {
  tick: number;
  /** Those in the chunks to hand. */
  animals: readonly AnimalView[];
  /** The overview: all over the map, but with no ids or states. */
  animalDots: readonly Dot[];
  plantDots: readonly Dot[];
}

export function tilesBetween(one: Point, other: Point): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

export function isAlive({ state }: AnimalView): boolean {
  return state !== State.dead;
}

export function isPregnant({ flags }: AnimalView): boolean {
  return (flags & AnimalFlag.pregnant) !== 0;
}

export function eats(hunter: { kind: number }, other: { kind: number }): boolean {
  return SPECIES[hunter.kind].prey.includes(SPECIES[other.kind].key);
}

export class Field {
  readonly world: WorldSize & { seed: number };
  now: Sighting = { tick: 0, animals: [], animalDots: [], plantDots: [] };
  byId = new Map<number, AnimalView>();
  /** As they were one sighting ago. */
  before = new Map<number, AnimalView>();
  /** The tick at which each was first seen pregnant, and whether she was seen just before it too. */
  carrying = new Map<number, { sinceTick: number; isExact: boolean }>();

  constructor(world: WorldSize & { seed: number }) {
    this.world = world;
  }

  take(sighting: Sighting): void {
    this.now = sighting;
    this.before = this.byId;
    this.byId = new Map(sighting.animals.map((animal) => [animal.id, animal]));
    this.carrying = new Map(
      sighting.animals
        .filter(isPregnant)
        .map(({ id }) => [id, this.carrying.get(id) ?? { sinceTick: sighting.tick, isExact: this.before.has(id) }]),
    );
  }

  nameOf({ kind, id }: AnimalView): string {
    return animalName(SPECIES[kind].key, id, this.world.seed);
  }

  /** "Flint the wolf". */
  titleOf(animal: AnimalView): string {
    return `${this.nameOf(animal)} the ${SPECIES[animal.kind].name}`;
  }
}
