/** The one line above the toolbar that answers what the player has just tried. The latest replaces the last. */
import { signal, type Signal } from "@preact/signals";
import type { SoundName } from "../../../assets/catalogue.ts";

export interface Remark {
  /** A refusal did nothing; a warning is about something that was done. */
  kind: "refusal" | "warning";
  text: string;
}

const LEAST_LIFE_MS = 4000;
const READING_MS_PER_CHARACTER = 70;

export class Advice {
  readonly remark: Signal<Remark | null> = signal(null);
  readonly #play: (sound: SoundName) => void;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(play: (sound: SoundName) => void) {
    this.#play = play;
  }

  refuse(text: string): void {
    // A stroke can be refused a dozen times a second.
    if (this.remark.peek()?.kind !== "refusal") this.#play("refuse");
    this.#show({ kind: "refusal", text });
  }

  warn(text: string): void {
    this.#show({ kind: "warning", text });
  }

  clear(): void {
    clearTimeout(this.#timer);
    this.remark.value = null;
  }

  #show(remark: Remark): void {
    clearTimeout(this.#timer);
    this.remark.value = remark;
    const lifeMs = Math.max(LEAST_LIFE_MS, remark.text.length * READING_MS_PER_CHARACTER);
    this.#timer = setTimeout(() => this.clear(), lifeMs);
  }
}
