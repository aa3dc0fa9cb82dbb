/** Measures the speed that a world really reaches, as a multiple of 1x. */
import { BEAT_MS } from "./pace.ts";

const WINDOW_MS = 1000;

export class Speedometer {
  #speed = 0;
  #askedTicks = 0;
  #windowTicks = 0;
  #windowStartMs = 0;

  /** Call it once a beat. After a change of speed it assumes the best until it has had time to measure. */
  measure(askedTicks: number, ticksRun: number): number {
    const nowMs = performance.now();
    const elapsedMs = nowMs - this.#windowStartMs;
    this.#windowTicks += ticksRun;
    if (askedTicks !== this.#askedTicks) this.#speed = ticksRun;
    else if (elapsedMs < WINDOW_MS) return this.#speed;
    else this.#speed = Math.min(askedTicks, Math.round((this.#windowTicks / (elapsedMs / BEAT_MS)) * 10) / 10);
    this.#askedTicks = askedTicks;
    this.#windowTicks = 0;
    this.#windowStartMs = nowMs;
    return this.#speed;
  }
}
