/** Which overlay colours the ground. */
import { computed, signal, type ReadonlySignal } from "@preact/signals";
import { LAND_KEYS, LIFE_KEYS, type OverlayKey } from "../../world/overlay-scales.ts";

export class OverlayChoice {
  readonly offered: ReadonlySignal<readonly OverlayKey[]>;
  readonly shown: ReadonlySignal<OverlayKey | null>;
  readonly #wished = signal<OverlayKey | null>(null);
  #last: OverlayKey | null = null;

  constructor(hasClimate: ReadonlySignal<boolean>, hasHadAnimals?: ReadonlySignal<boolean>) {
    this.offered = computed(() => [
      ...(hasClimate.value ? LAND_KEYS : ["soil" as const]),
      ...(hasHadAnimals?.value ? LIFE_KEYS : []),
    ]);
    this.shown = computed(() => this.offered.value.find((key) => key === this.#wished.value) ?? null);
  }

  choose(key: OverlayKey | null): void {
    this.#wished.value = key;
    this.#last = key ?? this.#last;
  }

  /** Shows the one that was last shown, or else where the animals are, or else the first. */
  open(): void {
    const offered = this.offered.peek();
    this.choose(offered.find((key) => key === (this.#last ?? "density")) ?? offered[0]);
  }

  /** Goes through them all, and then to none. */
  cycle(step: 1 | -1): void {
    const round = [null, ...this.offered.peek()];
    this.choose(round[(round.indexOf(this.shown.peek()) + step + round.length) % round.length]);
  }
}
