/** A world's most recent acts, in the order that they were applied. */
import type { StampedAct } from "../../shared/protocol/acts.ts";

export class ActLog {
  readonly #maxActs: number;
  readonly #acts: StampedAct[] = [];

  constructor(maxActs: number) {
    this.#maxActs = maxActs;
  }

  get acts(): readonly StampedAct[] {
    return this.#acts;
  }

  /** Logs an act and then applies it. One that the engine refuses changed nothing, and is struck out again. */
  async record<Result>(act: StampedAct, apply: () => Promise<Result>): Promise<Result> {
    this.#acts.push(act);
    try {
      return await apply();
    } catch (error) {
      this.#acts.pop();
      throw error;
    } finally {
      if (this.#acts.length > this.#maxActs) this.#acts.shift();
    }
  }
}
