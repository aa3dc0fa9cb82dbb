/** A hosted world's memoir: its pedigree, and the annals of its whole life. It only reads the world, and changes no hash. */
import { GENES } from "../../content/genes.ts";
import { SPECIES_KEYS, type SpeciesKey } from "../../content/species.ts";
import type { LossKey } from "../../content/states.ts";
import { TICKS_PER_DAY } from "../../content/time.ts";
import type { Annals, Portrait, TraitAnnals } from "../../protocol/annals.ts";
import type { Family, Fate } from "../../protocol/family.ts";
import type { World } from "../world.ts";
import { familyOf, fateOf } from "./family.ts";
import { Pedigree, type Kin } from "./pedigree.ts";
import { binWidthsOf, MAX_PORTRAITS, takePortrait } from "./portraits.ts";
import { annalsOf, MAX_TALLIES, takeTally, TALLY_FIELDS, type Tally } from "./tallies.ts";
import { thinWithAge } from "./thinning.ts";
import { findBiters, findKiller, type Suspect } from "./witness.ts";

/** Plain data of a bounded size, which survives JSON. */
export interface MemoirPages {
  /** The genes and the figures that its lists hold by position. A part written for others is begun again. */
  layout: { kin: string; tallies: string };
  kin: Kin[];
  kills: number[][];
  tallies: Tally[];
  /** By kind. */
  portraits: Portrait[][];
}

const LAYOUT = { kin: GENES.map(({ key }) => key).join(), tallies: TALLY_FIELDS.join() };

export class Memoir {
  readonly #world: World;
  readonly #pedigree: Pedigree;
  readonly #kills: number[][];
  readonly #portraits: Portrait[][];
  #tallies: Tally[];
  #biters: Suspect[] | null = null;

  /** `pages` are from this world as it is now. Make it after anything else that listens for deaths. */
  constructor(world: World, pages: MemoirPages | null = null) {
    const { kinds, onDeath } = world;
    this.#world = world;
    this.#pedigree = new Pedigree(world, pages?.layout.kin === LAYOUT.kin ? pages.kin : null);
    this.#kills = kinds.map((_prey, prey) => kinds.map((_hunter, hunter) => pages?.kills[prey]?.[hunter] ?? 0));
    this.#tallies = pages?.layout.tallies === LAYOUT.tallies ? pages.tallies : [takeTally(world, this.#kills)];
    this.#portraits = kinds.map((_, kind) => pages?.portraits[kind] ?? this.#withPortrait([], kind));
    world.onDeath = (animal, loss): void => {
      onDeath?.(animal, loss);
      this.#noteDeath(animal, loss);
    };
  }

  /** To be written out before the world goes on. */
  get pages(): MemoirPages {
    const kin = [...this.#pedigree.kin.values()];
    return { layout: LAYOUT, kin, kills: this.#kills, tallies: this.#tallies, portraits: this.#portraits };
  }

  /** Call it after every tick. */
  observeTick(): void {
    this.#biters = null;
    this.#pedigree.observeTick();
    if (this.#world.tick % TICKS_PER_DAY !== 0) return;
    this.#tallies = thinWithAge([...this.#tallies, takeTally(this.#world, this.#kills)], MAX_TALLIES);
    this.#portraits.forEach((portraits, kind) => {
      this.#portraits[kind] = thinWithAge(this.#withPortrait(portraits, kind), MAX_PORTRAITS);
    });
  }

  /** Call it after every act. */
  observeAct(): void {
    this.#pedigree.noteArrivals();
  }

  family(id: number): Family | null {
    return familyOf(this.#world, this.#pedigree.kin, id);
  }

  /** Null while it lives, and once it is forgotten. */
  readonly fateOf = (id: number): Fate | null => {
    const kin = this.#pedigree.kin.get(id);
    return kin ? fateOf(kin) : null;
  };

  annals(): Annals {
    const now = takeTally(this.#world, this.#kills);
    // The opening stays, even at its own moment, so that what players have done since is counted.
    return annalsOf(this.#world, [...this.#tallies.filter(({ day }, index) => index === 0 || day < now.day), now]);
  }

  traits(species: SpeciesKey): TraitAnnals {
    const kind = SPECIES_KEYS.indexOf(species);
    const past = this.#portraits[kind].filter(({ day }) => day < this.#world.tick / TICKS_PER_DAY);
    return { binWidths: binWidthsOf(this.#world.kinds[kind]), portraits: this.#withPortrait(past, kind) };
  }

  #withPortrait(portraits: Portrait[], kind: number): Portrait[] {
    const portrait = takePortrait(this.#world, kind);
    return portrait ? [...portraits, portrait] : portraits;
  }

  #noteDeath(animal: number, loss: LossKey): void {
    const world = this.#world;
    const killer = loss === "eaten" ? findKiller(world, animal, (this.#biters ??= findBiters(world))) : null;
    if (killer) this.#kills[world.animals.kind[animal]][killer.kind]++;
    this.#pedigree.noteDeath(animal, loss, killer);
  }
}
