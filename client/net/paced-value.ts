/** A value that may be set every frame, but is sent only when it differs, and at most once in each period. */
const PERIOD_MS = 80;

export class PacedValue<Value> {
  readonly #send: (value: Value) => void;
  #value: Value;
  #sentText: string;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** The receiver is taken to know `initial` already. */
  constructor(initial: Value, send: (value: Value) => void) {
    this.#send = send;
    this.#value = initial;
    this.#sentText = JSON.stringify(initial);
  }

  get value(): Value {
    return this.#value;
  }

  set(value: Value): void {
    this.#value = value;
    if (this.#timer === undefined) this.#flush();
  }

  /** For a receiver that has forgotten it. */
  resend(): void {
    this.#sentText = "";
    this.set(this.#value);
  }

  #flush(): void {
    this.#timer = undefined;
    const text = JSON.stringify(this.#value);
    if (text === this.#sentText) return;
    this.#sentText = text;
    this.#send(this.#value);
    this.#timer = setTimeout(() => this.#flush(), PERIOD_MS);
  }
}
