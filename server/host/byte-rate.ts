/** Holds what is sent to a rate in bytes, by saying when the next sending may be. */
export class ByteRate {
  readonly #bytesPerSecond: number;
  readonly #savedUpMs: number;
  readonly #longestWaitMs: number;
  #paidAtMs = -Infinity;

  /** What it did not use, it may use for `savedUpMs`. However much was sent, it waits no more than `longestWaitMs`. */
  constructor(bytesPerSecond: number, savedUpMs: number, longestWaitMs = Infinity) {
    this.#bytesPerSecond = bytesPerSecond;
    this.#savedUpMs = savedUpMs;
    this.#longestWaitMs = longestWaitMs;
  }

  /** When all that has been sent will have been paid for. */
  get paidAtMs(): number {
    return this.#paidAtMs;
  }

  spend(bytes: number, nowMs: number): void {
    const paidAtMs = Math.max(this.#paidAtMs, nowMs - this.#savedUpMs) + (1000 * bytes) / this.#bytesPerSecond;
    this.#paidAtMs = Math.min(paidAtMs, nowMs + this.#longestWaitMs);
  }
}
