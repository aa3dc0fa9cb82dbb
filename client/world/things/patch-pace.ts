/** Estimates the time between patches, which is how long a glide should last. */
import { clamp, mix } from "../maths.ts";

/** Glides run a little long, so that a late patch finds the animal still moving. */
const STRETCH = 1.3;

export class PatchPace {
  #intervalMs: number;
  readonly #longestMs: number;
  #lastMs = -Infinity;

  constructor(usualMs: number) {
    this.#intervalMs = usualMs;
    this.#longestMs = usualMs * 8;
  }

  get glideMs(): number {
    return this.#intervalMs * STRETCH;
  }

  /** For something that is known to wait this long, if that is longer than the patches take. */
  glideMsFor(waitMs: number): number {
    return Math.max(this.glideMs, waitMs * STRETCH);
  }

  notePatch(nowMs: number): void {
    const gapMs = nowMs - this.#lastMs;
    this.#lastMs = nowMs;
    // A longer gap is a pause, and says nothing about the pace.
    if (gapMs < this.#longestMs) this.#intervalMs = mix(this.#intervalMs, clamp(gapMs, 30, this.#longestMs), 0.2);
  }
}
