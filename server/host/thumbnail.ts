/** One world's picture, painted again when somebody asks and the world has moved on. */
import type { WorldRecord } from "../store/records.ts";
import { encodeThumbnail } from "./encoding.ts";
import type { Pixels } from "./thread-protocol.ts";

export class Thumbnail {
  readonly #record: WorldRecord;
  readonly #freshMs: number;
  #latest: { moment: string; atMs: number; picture: Promise<Uint8Array | null> } | null = null;

  constructor(record: WorldRecord, freshMs: number) {
    this.#record = record;
    this.#freshMs = freshMs;
  }

  /** `paint` gives null for a world that is asleep. */
  get(paint: () => Promise<Pixels | null>): Promise<Uint8Array | null> {
    const moment = `${this.#record.tick} ${this.#record.lastLogSerial}`;
    const atMs = performance.now();
    const latest = this.#latest;
    if (latest && (latest.moment === moment || atMs - latest.atMs < this.#freshMs)) return latest.picture;
    const picture = paint().then((pixels) => pixels && encodeThumbnail(pixels));
    this.#latest = { moment, atMs, picture };
    return picture;
  }

  forget(): void {
    this.#latest = null;
  }
}
