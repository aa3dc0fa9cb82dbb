/** What the plant tool sows where plants evolve: the founder, or copies of one living plant. */
import { signal, type Signal } from "@preact/signals";
import type { Act } from "../../../shared/protocol/acts.ts";
import { noPlantToCopy, type LineageView, type TreeOfLife } from "../../../shared/protocol/flora/tree.ts";
import { messageOf } from "../common/words.ts";
import type { Advice } from "./advice.ts";
import type { Hand } from "./hand.ts";

export interface Specimen {
  /** The living plant's. */
  id: number;
  lineage: number;
  name: string;
  genome: string;
}

interface Surroundings {
  hand: Hand;
  advice: Pick<Advice, "refuse" | "warn">;
  act: (act: Act) => void;
  readTree: () => Promise<TreeOfLife>;
}

/** Null when none of it is alive. */
export function specimenOf({ id, name, genome, example }: LineageView): Specimen | null {
  return example && { id: example.id, lineage: id, name, genome };
}

export class Sowing {
  /** Null for the founder. */
  readonly specimen: Signal<Specimen | null> = signal(null);
  readonly #around: Surroundings;
  /** The latest dab of copies, to be made again if its plant turns out to have died. */
  #lastDab: Act | null = null;
  /** The plant whose death has been answered. */
  #dead: Specimen | null = null;

  constructor(around: Surroundings) {
    this.#around = around;
  }

  take(specimen: Specimen | null): void {
    this.specimen.value = specimen;
    this.#lastDab = this.#dead = null;
    this.#around.hand.choose("plant");
  }

  /** After a rewind, the id of the plant in hand may come to be another's. */
  putDown(): void {
    const { hand, advice } = this.#around;
    const specimen = this.specimen.peek();
    if (!specimen) return;
    this.specimen.value = this.#lastDab = null;
    this.#dead = specimen;
    if (hand.tool.peek() !== "plant") return;
    hand.choose("inspect");
    advice.warn(`The world has been rewound. To go on sowing ${specimen.name}, pick one again.`);
  }

  /** A brush's act, with what it is to copy. */
  complete(act: Act): Act {
    // What is left of a stroke when the tool is put down must not turn into founders.
    const specimen = this.specimen.peek() ?? (this.#around.hand.tool.peek() === "plant" ? null : this.#dead);
    if (!specimen || act.power !== "add" || act.target !== "plant") return act;
    this.#lastDab = act;
    return { ...act, copyOf: specimen.id };
  }

  /** Shows a refusal, unless it is that the plant in hand has died: then another of its species takes its place. */
  async answerRefusal(reason: string): Promise<void> {
    const { advice, readTree } = this.#around;
    const dead = this.specimen.peek();
    // The rest of a stroke is refused too, before and after the plant has been replaced.
    if (this.#dead && reason === noPlantToCopy(this.#dead.id)) return;
    if (!dead || reason !== noPlantToCopy(dead.id)) return advice.refuse(reason);
    this.#dead = dead;
    try {
      const lineage = (await readTree()).lineages.find(({ id }) => id === dead.lineage);
      if (this.specimen.peek() === dead) this.#replace(dead, lineage ? specimenOf(lineage) : null);
    } catch (error) {
      this.#dead = null;
      advice.refuse(`The plant that you were copying has died, and no other could be found. ${messageOf(error)}`);
    }
  }

  #replace({ name }: Specimen, heir: Specimen | null): void {
    const { hand, advice, act } = this.#around;
    const dab = this.#lastDab;
    this.#lastDab = null;
    this.specimen.value = heir;
    if (heir) {
      if (dab) act({ ...dab, copyOf: heir.id });
      return advice.warn(`The plant that you were copying has died, so you are sowing another ${name}.`);
    }
    if (hand.tool.peek() === "plant") hand.choose("inspect");
    advice.refuse(`No ${name} is left alive to copy. Plant now sows the founder.`);
  }
}
