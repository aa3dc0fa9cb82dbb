/** Values that the server owns. A change shows at once, and gives way to the truth as soon as the server answers. */
import { computed, signal, type ReadonlySignal, type Signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import type { WorldLink } from "../../net/world-link.ts";
import { stopAll } from "../common/stop-all.ts";

type Answers = Pick<WorldLink, "on" | "status">;

export class Wishes<Values extends object> {
  readonly shown: ReadonlySignal<Values>;
  /** Why the last change was turned down. */
  readonly refusal: Signal<string | null> = signal(null);
  readonly #wished = signal<Partial<Values> | null>(null);
  readonly #truth: ReadonlySignal<Values>;
  readonly #send: (change: Partial<Values>) => void;

  constructor(truth: ReadonlySignal<Values>, send: (change: Partial<Values>) => void) {
    this.#truth = truth;
    this.#send = send;
    this.shown = computed(() => ({ ...truth.value, ...this.#wished.value }));
  }

  ask(change: Partial<Values>): void {
    this.refusal.value = null;
    this.#wished.value = { ...this.#wished.peek(), ...change };
    this.#send(change);
  }

  /** Returns a function that stops it. */
  follow(link: Answers): () => void {
    const forget = (): void => void (this.#wished.value = null);
    return stopAll(
      this.#truth.subscribe(forget),
      link.status.subscribe(forget),
      link.on("refusal", (reason) => {
        if (this.#wished.peek()) this.refusal.value = reason;
        forget();
      }),
    );
  }
}

export function useWishes<Values extends object>(
  link: Answers,
  truth: ReadonlySignal<Values>,
  send: (change: Partial<Values>) => void,
): Wishes<Values> {
  const wishes = useMemo(() => new Wishes(truth, send), [truth]);
  useEffect(() => wishes.follow(link), [wishes, link]);
  return wishes;
}
