/** The overlays of density and traits: which species and gene they show, kept fresh from the server while one is on. */
import { computed, effect, signal, untracked, type ReadonlySignal } from "@preact/signals";
import type { Gene, GeneKey } from "../../../shared/content/genes.ts";
import type { SpeciesKey } from "../../../shared/content/species.ts";
import { genesUnder, TELLING_GENES } from "../../../shared/protocol/trait-words.ts";
import { readWhereabouts } from "../../net/index.ts";
import type { WorldLink } from "../../net/world-link.ts";
import { isLifeKey, type OverlayKey } from "../../world/overlay-scales.ts";
import { Polled } from "../common/polled.ts";
import { speciesHad } from "../common/residents.ts";
import { steady } from "../common/steady.ts";
import type { LifeSurvey } from "./life-field.ts";

const REFRESH_MS = 1500;

export class LifeOverlay {
  readonly offered: ReadonlySignal<readonly SpeciesKey[]>;
  readonly wished = signal<SpeciesKey | null>(null);
  readonly species: ReadonlySignal<SpeciesKey | undefined>;
  readonly genes: readonly Gene[];
  readonly gene = signal<GeneKey>(TELLING_GENES[0].key);
  /** Its answer is null until the first survey of what is now chosen. */
  readonly polled = signal<Polled<LifeSurvey> | null>(null);
  readonly #link: WorldLink;

  constructor(link: WorldLink) {
    this.#link = link;
    this.genes = genesUnder(link.rules.peek());
    const had = steady(() => speciesHad(link.history.value, []));
    this.offered = steady(() => [...new Set([...had.value, ...speciesHad([], [link.counts.value])])]);
    this.species = computed(
      () => this.offered.value.find((key) => key === this.wished.value) ?? this.offered.value.at(0),
    );
  }

  /** Returns a function that stops it. */
  follow(shown: ReadonlySignal<OverlayKey | null>): () => void {
    const { info, rules } = this.#link;
    return effect(() => {
      const [key, species] = [shown.value, this.species.value];
      this.polled.value = null;
      if (!isLifeKey(key) || !species) return undefined;
      const gene = key === "traits" ? this.gene.value : undefined;
      const polled = new Polled(async () => {
        const [{ surveyLife }, whereabouts] = await Promise.all([
          import("./life-field.ts"),
          readWhereabouts(info.id, species, gene),
        ]);
        return surveyLife(key, whereabouts, info, rules.peek()["world.shape"] === "planet");
      }, REFRESH_MS);
      this.polled.value = polled;
      return untracked(() => polled.start());
    });
  }
}
