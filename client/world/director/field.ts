/** What the director knows of the world: the latest patch, and what changed since the one before. */
import { animalName } from "../../../shared/content/names.ts";
import { SPECIES } from "../../../shared/content/species.ts";
import { State } from "../../../shared/content/states.ts";
import type { WorldSize } from "../../../shared/protocol/chunks.ts";
import { AnimalFlag, type AnimalView } from "../../../shared/protocol/layouts/animals.ts";
import type { Dot } from "../../../shared/protocol/layouts/dots.ts";
import type { Projection } from "../camera/projection.ts";
import type { Point } from "../world-view.ts";

export interface Sighting {
  tick: number;
  /** Those in the chunks to hand. */
  animals: readonly AnimalView[];
  /** The overview: all over the map, but with no ids or states. */
  animalDots: readonly Dot[];
  plantDots: readonly Dot[];
}

export interface Setting extends WorldSize {
  seed: number;
  projection: Projection;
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
  readonly world: Setting;
  now: Sighting = { tick: 0, animals: [], animalDots: [], plantDots: [] };
  byId = new Map<number, AnimalView>();
  /** As they were one sighting ago. */
  before = new Map<number, AnimalView>();
  /** The tick at which each was first seen pregnant, and whether she was seen just before it too. */
  carrying = new Map<number, { sinceTick: number; isExact: boolean }>();

  constructor(world: Setting) {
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

  /** Across a planet's seam, but not over its poles: no shot holds both sides of one. */
  tilesBetween(one: Point, other: Point): number {
    return Math.hypot(this.eastOf(one, other), one.y - other.y);
  }

  /** How far east of `from` a place lies. */
  eastOf(from: Point, place: Point): number {
    return this.world.projection.shortest(place.x - from.x);
  }

  nameOf({ kind, id }: AnimalView): string {
    return animalName(SPECIES[kind].key, id, this.world.seed);
  }

  /** "Flint the wolf". */
  titleOf(animal: AnimalView): string {
    return `${this.nameOf(animal)} the ${SPECIES[animal.kind].name}`;
  }
}
