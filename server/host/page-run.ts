/**
 * A part of a world that changes a little all the time travels as a run of pages: the whole, then each change once.
 * A newcomer is sent the run so far, so it starts afresh before it grows long. It keeps to a rate in bytes by waiting.
 */
import { MAX_PAGES } from "../../shared/content/limits.ts";
import { ByteRate } from "./byte-rate.ts";
import type { RunPage } from "./thread-protocol.ts";

/** A run starts afresh once its changes outweigh its first page this many times, and this many bytes. */
const USUAL_CHANGES_RATIO = 3;
const LEAST_CHANGES_BYTES = 2000;
/** What it did not use of its rate, it may use for this long. So a fresh start seldom holds up the next change. */
const SAVED_UP_MS = 15_000;
/** However much a player's acts have sent, the next change waits no longer. */
const LONGEST_WAIT_MS = 15_000;

export class PageRun<Content> {
  readonly #rate: ByteRate;
  readonly #changesRatio: number;
  #sent: Content | null = null;
  #pages = 0;
  #firstBytes = 0;
  #changesBytes = 0;

  constructor(bytesPerSecond: number, changesRatio = USUAL_CHANGES_RATIO) {
    this.#rate = new ByteRate(bytesPerSecond, SAVED_UP_MS, LONGEST_WAIT_MS);
    this.#changesRatio = changesRatio;
  }

  isWithinRate(nowMs: number): boolean {
    return nowMs >= this.#rate.paidAtMs;
  }

  /** `write` gives the change from `before` to `content`, the whole for null, and null for no change. */
  add(content: Content, nowMs: number, write: (before: Content | null) => Uint8Array | null): RunPage | null {
    const change = write(this.#sent);
    if (!change) return null;
    const mostBytes = Math.max(LEAST_CHANGES_BYTES, this.#changesRatio * this.#firstBytes);
    const isFull = this.#pages === MAX_PAGES || (this.#pages > 0 && this.#changesBytes + change.length > mostBytes);
    const whole = isFull ? write(null) : null;
    const page = whole ? { number: 0, bytes: whole } : { number: this.#pages, bytes: change };
    const { length } = page.bytes;
    this.#sent = content;
    this.#pages = page.number + 1;
    if (page.number === 0) this.#firstBytes = length;
    this.#changesBytes = page.number === 0 ? 0 : this.#changesBytes + length;
    this.#rate.spend(length, nowMs);
    return page;
  }
}
