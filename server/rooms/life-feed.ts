/**
 * One viewer's animals and fixed plants: what they were last sent of each chunk, and when the changes next go out. All
 * of their chunks go together, so that an animal that crosses between two is never seen twice, or not at all.
 */
import type { LifePart } from "../../shared/protocol/layouts/life.ts";
import type { LifeNews } from "../../shared/protocol/messages.ts";
import { ByteRate } from "../host/byte-rate.ts";
import { BEAT_MS } from "../host/pace.ts";
import { detailFor, FULL_DETAIL } from "./crowd.ts";
import type { LifeStock } from "./life-stock.ts";

/** The changes wait to keep to this rate, but no longer than still looks smooth… */
const USUAL_BYTES_PER_SECOND = 18_000;
const SMOOTH_WAIT_MS = 700;
/** …and to this one whatever it looks like. New chunks and players' acts go out of turn while there is room in it. */
const MOST_BYTES_PER_SECOND = 32_000;
const SAVED_UP_MS = 5000;

export interface Sight {
  chunks: readonly number[];
  selectedId: number | null;
  isPaused: boolean;
}

export class LifeFeed {
  readonly #sent = new Map<number, Record<LifePart, Uint8Array | null>>();
  #rate = new ByteRate(MOST_BYTES_PER_SECOND, SAVED_UP_MS);
  #detail = FULL_DETAIL;
  #dueMs = -Infinity;

  /** Whether the viewer has this chunk's life. */
  has(chunk: number): boolean {
    return this.#sent.has(chunk);
  }

  hurry(): void {
    this.#dueMs = -Infinity;
  }

  /** What was sent is of another history, so the next frame goes out whatever the rate. */
  startAfresh(): void {
    this.#rate = new ByteRate(MOST_BYTES_PER_SECOND, SAVED_UP_MS);
    this.hurry();
  }

  /** Null when it is not time yet, or nothing has changed. */
  takeTurn(stock: LifeStock, sight: Sight, nowMs: number): LifeNews | null {
    const { chunks } = sight;
    for (const chunk of this.#sent.keys()) if (!chunks.includes(chunk)) this.#sent.delete(chunk);
    // Frames are a beat apart only on average.
    const soonMs = nowMs + BEAT_MS / 2;
    const isWanted = soonMs >= this.#dueMs || chunks.length > this.#sent.size;
    if (!isWanted || soonMs < this.#rate.paidAtMs) return null;

    const { thinning } = this.#detail;
    this.#detail = detailFor(stock.count(chunks), sight.isPaused, this.#detail);
    const { changes, changedBytes } = this.#catchUp(stock, sight);
    if (changes.length === 0) return null;

    this.#rate.spend(changes.length, nowMs);
    const usualMs = Math.min(SMOOTH_WAIT_MS, (1000 * changedBytes) / USUAL_BYTES_PER_SECOND);
    const leastMs = Math.max(usualMs, (1000 * changedBytes) / MOST_BYTES_PER_SECOND, this.#rate.paidAtMs - nowMs);
    const news: LifeNews = { changes, waitMs: Math.ceil(leastMs / BEAT_MS) * BEAT_MS };
    if (this.#detail.thinning.some((steps, kind) => steps !== thinning[kind])) news.isRecast = true;
    this.#dueMs = nowMs + news.waitMs;
    return news;
  }

  /** `changedBytes` leaves out the chunks that are new to the viewer, which say nothing of the next turn's size. */
  #catchUp(stock: LifeStock, { chunks, selectedId }: Sight): { changes: Uint8Array; changedBytes: number } {
    const detail = this.#detail;
    const sparedId = detail.thinning.some(Boolean) ? selectedId : null;
    const name = `${detail.droppedBits} ${detail.thinning.join()} ${sparedId}`;
    const changes: Uint8Array[] = [];
    let changedBytes = 0;
    const follow = (chunk: number, part: LifePart, before: Uint8Array | null, now?: Uint8Array): Uint8Array | null => {
      const change = now && stock.change(chunk, part, before, now);
      if (change) changes.push(change);
      if (change && before) changedBytes += change.length;
      return now ?? before;
    };
    for (const chunk of chunks) {
      let sent = this.#sent.get(chunk);
      if (!sent) this.#sent.set(chunk, (sent = { animals: null, plants: null }));
      sent.animals = follow(chunk, "animals", sent.animals, stock.herds.get(chunk)?.shown(name, detail, sparedId));
      sent.plants = follow(chunk, "plants", sent.plants, stock.plants.get(chunk));
    }
    return { changes: Buffer.concat(changes), changedBytes };
  }
}
