/** Decides when one part of a frame is worth packing again. */
export class Cadence {
  readonly #periodMs: number;
  readonly #hurriedPeriodMs: number;
  #packedAtMs = -Infinity;
  #hurriedAtMs = -Infinity;
  #stale = true;
  #hurried = false;

  /** A hurried change goes out at once, unless another did within `hurriedPeriodMs`, as in a brush stroke. */
  constructor(periodMs: number, hurriedPeriodMs = 0) {
    this.#periodMs = periodMs;
    this.#hurriedPeriodMs = hurriedPeriodMs;
  }

  noteChange(): void {
    this.#stale = true;
  }

  /** Somebody is waiting to see whatever has changed. */
  hurry(): void {
    this.#hurried = this.#stale;
  }

  /** True when the part should be packed now, which the caller then does. */
  takeTurn(nowMs: number): boolean {
    const isHurryDue = this.#hurried && nowMs - this.#hurriedAtMs >= this.#hurriedPeriodMs;
    if (!isHurryDue && !(this.#stale && nowMs - this.#packedAtMs >= this.#periodMs)) return false;
    if (this.#hurried) this.#hurriedAtMs = nowMs;
    this.#packedAtMs = nowMs;
    this.#stale = this.#hurried = false;
    return true;
  }
}
