/** The pedigree: every living animal, the lately dead, and their ancestors as far back as a family tree goes. */
import { GENES } from "../../content/genes.ts";
import { DEATH_CAUSE_KEYS, State, type LossKey } from "../../content/states.ts";
import { TICKS_PER_DAY } from "../../content/time.ts";
import { FAMILY_GENERATIONS } from "../../protocol/family.ts";
import { readGenome } from "../animals/gene-columns.ts";
import { traitsOf } from "../animals/genome.ts";
import { Pregnancy } from "../animals/table.ts";
import type { World } from "../world.ts";
import { findSire, type Suspect } from "./witness.ts";

/** Near this many the most distant dead are forgotten. At it, a newborn waits for room, and its father is lost. */
export const MAX_KIN = 40_000;
/** A dead animal that is nobody's ancestor is remembered this long. */
export const MOURNING_TICKS = 5 * TICKS_PER_DAY;
/** What a trimming leaves at most, so that there is room for the births until the next. */
const TRIMMED_SHARE = 0.75;
const TRAIT_STEPS = 1000;

export interface Kin {
  id: number;
  kind: number;
  female: number;
  generation: number;
  sinceTick: number;
  mother: number;
  father: number;
  young: number;
  /** The father of her latest litter, and the mating cue as last seen, by whose rise the next mating is known. */
  sire: number;
  mateCue: number;
  /** Null while it lives. */
  loss: LossKey | null;
  deathTick: number;
  killerKind: number;
  /** 0 for none. */
  killer: number;
  /** In the order of GENES. */
  traits: number[];
}

export class Pedigree {
  readonly kin: Map<number, Kin>;
  readonly #world: World;
  readonly #room: number;
  /** Every animal with a lower id has been looked at. */
  #nextId: number;

  /** `kin` is from this world as it is now. Without them, the families begin with the animals that are there. */
  constructor(world: World, kin: readonly Kin[] | null = null, room: number = MAX_KIN) {
    this.#world = world;
    this.#room = room;
    this.kin = new Map(kin?.map((each) => [each.id, each]));
    this.#nextId = kin ? world.animals.nextId : 0;
    this.noteArrivals();
  }

  observeTick(): void {
    this.#noteMatings();
    this.noteArrivals();
    if (this.#world.tick % TICKS_PER_DAY === 0) this.#trim();
  }

  noteArrivals(): void {
    const { id, count, nextId } = this.#world.animals;
    if (nextId === this.#nextId) return;
    for (let animal = 0; animal < count; animal++) if (id[animal] >= this.#nextId) this.#enrol(animal);
    this.#nextId = nextId;
  }

  noteDeath(animal: number, loss: LossKey, killer: Suspect | null): void {
    const { animals, tick } = this.#world;
    if (animals.id[animal] >= this.#nextId) this.#enrol(animal);
    const kin = this.kin.get(animals.id[animal]);
    if (kin) Object.assign(kin, { loss, deathTick: tick, killerKind: killer?.kind ?? 0, killer: killer?.id ?? 0 });
  }

  #enrol(animal: number): void {
    const { animals, tick } = this.#world;
    if (this.kin.has(animals.id[animal])) return;
    // Those that were there before the pedigree began have fathers that nobody saw.
    const mother = this.#nextId > 0 ? this.kin.get(animals.motherId[animal]) : undefined;
    for (const parent of [mother, this.kin.get(mother?.sire ?? 0)]) if (parent) parent.young++;
    if (this.kin.size < this.#room)
      this.kin.set(animals.id[animal], kinOf(this.#world, animal, mother?.sire ?? 0, tick));
  }

  #noteMatings(): void {
    const { id, pregnancy, mateCueTicksLeft, count } = this.#world.animals;
    const mated: number[] = [];
    for (let animal = 0; animal < count; animal++) if (mateCueTicksLeft[animal] > 0) mated.push(animal);
    for (const animal of mated) {
      const kin = this.kin.get(id[animal]);
      if (!kin) continue;
      if (mateCueTicksLeft[animal] > kin.mateCue && pregnancy[animal] !== Pregnancy.none)
        kin.sire = findSire(this.#world, animal, mated)?.id ?? 0;
      kin.mateCue = mateCueTicksLeft[animal];
    }
  }

  /** Keeps the living, and then one generation after another while there is room. */
  #trim(): void {
    const { kin } = this;
    const all = [...kin.values()];
    const kept = new Set(all.filter(({ loss }) => loss === null));
    const { animals, tick } = this.#world;
    for (let animal = 0; animal < animals.count && kept.size < this.#room; animal++) {
      if (kin.has(animals.id[animal]) || animals.state[animal] === State.dead) continue;
      const unrecorded = kinOf(this.#world, animal, 0, tick);
      kin.set(unrecorded.id, unrecorded);
      kept.add(unrecorded);
    }
    const admit = (each: Kin | undefined): each is Kin =>
      each !== undefined && !kept.has(each) && kept.size < this.#room * TRIMMED_SHARE && Boolean(kept.add(each));
    const mourned = all.filter(({ loss, deathTick }) => loss !== null && tick - deathTick < MOURNING_TICKS);
    // The father of an unborn litter counts as one of the living, for he is about to be a parent of them.
    const sires = [...kept].map(({ sire }) => kin.get(sire));
    let generation = [...kept, ...sires.filter(admit), ...mourned.reverse().filter(admit)];
    for (let back = 1; back < FAMILY_GENERATIONS; back++)
      generation = generation.flatMap(({ mother, father }) => [kin.get(mother), kin.get(father)]).filter(admit);
    for (const each of all) if (!kept.has(each)) kin.delete(each.id);
  }
}

export function kinOf({ animals }: World, animal: number, father: number, tick: number): Kin {
  const traits = traitsOf(readGenome(animals, animal, "own"));
  return {
    id: animals.id[animal],
    kind: animals.kind[animal],
    female: animals.female[animal],
    generation: animals.generation[animal],
    sinceTick: tick - animals.ageDays[animal] * TICKS_PER_DAY,
    mother: animals.motherId[animal],
    father,
    young: 0,
    sire: 0,
    mateCue: 0,
    loss: animals.state[animal] === State.dead ? DEATH_CAUSE_KEYS[animals.deathCause[animal]] : null,
    deathTick: tick,
    killerKind: 0,
    killer: 0,
    traits: GENES.map(({ key }) => Math.round(traits[key] * TRAIT_STEPS) / TRAIT_STEPS),
  };
}
