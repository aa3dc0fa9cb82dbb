/** Runs only so many jobs at once, and the rest in the order that they came. The caller limits how many may wait. */
export class Turns {
  readonly #waiting: { start: () => void; asker: unknown }[] = [];
  #free: number;

  constructor(atOnce: number) {
    this.#free = atOnce;
  }

  /** Once an `asker` has had a turn, their other jobs go to the back, so that they cannot keep everybody else waiting. */
  async take<Result>(job: () => Promise<Result>, asker?: unknown): Promise<Result> {
    if (this.#free > 0) this.#free--;
    else await new Promise<void>((start) => this.#waiting.push({ start, asker }));
    try {
      return await job();
    } finally {
      this.#waiting.sort((one, other) => Number(one.asker === asker) - Number(other.asker === asker));
      const next = this.#waiting.shift();
      if (next) next.start();
      else this.#free++;
    }
  }
}
