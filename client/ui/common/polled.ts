/** An answer from the server that is asked for again every so often, while the page can be seen. */
import { batch, signal } from "@preact/signals";
import { messageOf } from "./words.ts";

const FIRST_RETRY_MS = 2000;

export class Polled<Answer> {
  /** Null until the first one arrives. It outlasts a failure. */
  readonly answer = signal<Answer | null>(null);
  /** Why the latest try failed, or null if it did not. */
  readonly trouble = signal<string | null>(null);
  readonly #ask: () => Promise<Answer>;
  readonly #everyMs: number;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isRunning = false;
  #tries = 0;
  #failuresInARow = 0;

  constructor(ask: () => Promise<Answer>, everyMs: number) {
    this.#ask = ask;
    this.#everyMs = everyMs;
  }

  /** Returns a function that stops it. */
  start(): () => void {
    this.#isRunning = true;
    document.addEventListener("visibilitychange", this.#poll);
    void this.refresh();
    return (): void => {
      this.#isRunning = false;
      document.removeEventListener("visibilitychange", this.#poll);
      clearTimeout(this.#timer);
    };
  }

  async refresh(): Promise<void> {
    clearTimeout(this.#timer);
    const thisTry = ++this.#tries;
    const outcome = await this.#ask().then(
      (answer) => ({ answer, trouble: null }),
      (error: unknown) => ({ answer: this.answer.peek(), trouble: messageOf(error) }),
    );
    // A slow answer must not bring back what a later one has seen deleted.
    if (thisTry !== this.#tries) return;
    batch(() => {
      this.answer.value = outcome.answer;
      this.trouble.value = outcome.trouble;
    });
    this.#failuresInARow = outcome.trouble === null ? 0 : this.#failuresInARow + 1;
    const delayMs = Math.min(this.#everyMs, FIRST_RETRY_MS * this.#failuresInARow || Infinity);
    if (this.#isRunning) this.#timer = setTimeout(this.#poll, delayMs);
  }

  readonly #poll = (): void => {
    if (!document.hidden) void this.refresh();
  };
}
