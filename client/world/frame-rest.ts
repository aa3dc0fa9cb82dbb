/**
 * Rests between frames. Without a graphics card the page stands still until a frame is drawn, and frames drawn back to
 * back leave no time for clicks or patches, which then pile up for as long as the world runs.
 */
const REST_PER_BUSY_MS = 0.6;
/** A long gap is more likely a hidden tab than a slow frame. */
const LONGEST_REST_MS = 600;

export class FrameRest {
  readonly #shortestFrameMs: number;
  #startedMs: number | null = null;
  #lastStartedMs = -Infinity;
  #restedMs = -Infinity;

  constructor(shortestFrameMs: number) {
    this.#shortestFrameMs = shortestFrameMs;
  }

  /** Ask at every turn of the loop: the gap before the turn after a frame is what that frame cost. */
  startsFrame(nowMs: number, shortestFrameMs: number = this.#shortestFrameMs): boolean {
    if (this.#startedMs !== null) {
      const restMs = Math.min(LONGEST_REST_MS, (nowMs - this.#startedMs) * REST_PER_BUSY_MS);
      this.#lastStartedMs = this.#startedMs;
      this.#restedMs = nowMs + restMs;
    }
    this.#startedMs = nowMs >= Math.max(this.#lastStartedMs + shortestFrameMs, this.#restedMs) ? nowMs : null;
    return this.#startedMs !== null;
  }
}
