/**
 * Under a climate the soil changes everywhere and all the time, too much to send as it happens. The viewed chunks and
 * the overview's blocks take turns instead.
 */
export class SoilRounds {
  readonly #everyMs: number;
  #dueMs = -Infinity;
  /** The tick at which each was last packed. */
  readonly #packedTicks = new Map<number, number>();

  constructor(everyMs: number) {
    this.#everyMs = everyMs;
  }

  notePacked(parts: Iterable<number>, tick: number): void {
    for (const part of parts) this.#packedTicks.set(part, tick);
  }

  /** The one that has waited longest, if it is time for one. */
  takeTurn(parts: readonly number[], tick: number, nowMs: number): number[] {
    if (nowMs < this.#dueMs) return [];
    const tickOf = (part: number): number => this.#packedTicks.get(part) ?? tick;
    const stale = parts.filter((part) => tickOf(part) < tick);
    if (stale.length === 0) return [];
    this.#dueMs = nowMs + this.#everyMs;
    return [stale.reduce((oldest, part) => (tickOf(part) < tickOf(oldest) ? part : oldest))];
  }
}
