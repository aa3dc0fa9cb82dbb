/** A limit on how many of something each address may hold at once. */
import { Status, StatusRefusal } from "./status-refusal.ts";

export class Tally {
  readonly #limit: number;
  readonly #reason: string;
  readonly #counts = new Map<string, number>();

  constructor(limit: number, reason: string) {
    this.#limit = limit;
    this.#reason = reason;
  }

  refuseWhenFull(holder: string): void {
    if ((this.#counts.get(holder) ?? 0) >= this.#limit) throw new StatusRefusal(Status.tooMany, this.#reason);
  }

  /** Returns a function that gives it back. */
  hold(holder: string): () => void {
    this.refuseWhenFull(holder);
    this.#counts.set(holder, (this.#counts.get(holder) ?? 0) + 1);
    return () => {
      const left = (this.#counts.get(holder) ?? 1) - 1;
      if (left === 0) this.#counts.delete(holder);
      else this.#counts.set(holder, left);
    };
  }
}
