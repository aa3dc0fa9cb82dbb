/**
 * One viewer's animals and fixed plants: what they were last sent of each chunk, and when the changes next go out. All
 * of their chunks go together, so that an animal that crosses between two is never seen twice, or not at all.
 */
import { ANIMAL_LAYOUT } from "../../shared/protocol/layouts/animals.ts";
import { PLANT_LAYOUT } from "../../shared/protocol/layouts/plants.ts";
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
/** What a chunk's change costs beside its own bytes. */
const FRAMING_BYTES = 5;

const PARTS = [
  ["animals", ANIMAL_LAYOUT],
  ["plants", PLANT_LAYOUT],
] as const;

type Life = Record<(typeof PARTS)[number][0], Uint8Array | undefined>;

export interface Sight {
  chunks: readonly number[];
  selectedId: number | null;
  isPaused: boolean;
}

export class LifeFeed {
  #sent = new Map<number, Life>();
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
    const now = this.#look(stock, sight);
    const news: LifeNews = { animals: [], plants: [], waitMs: 0 };
    if (this.#detail.thinning.some((steps, kind) => steps !== thinning[kind])) news.isRecast = true;
    let [bytes, changedBytes] = [0, 0];
    for (const [chunk, life] of now) {
      for (const [part, layout] of PARTS) {
        const before = this.#sent.get(chunk)?.[part] ?? null;
        const change = life[part] && stock.change(layout, before, life[part]);
        if (!change) continue;
        news[part].push([chunk, change]);
        bytes += change.length + FRAMING_BYTES;
        if (before) changedBytes += change.length + FRAMING_BYTES;
      }
    }
    this.#sent = now;
    if (bytes === 0) return null;

    this.#rate.spend(bytes, nowMs);
    const usualMs = Math.min(SMOOTH_WAIT_MS, (1000 * changedBytes) / USUAL_BYTES_PER_SECOND);
    const waitMs = Math.max(usualMs, (1000 * changedBytes) / MOST_BYTES_PER_SECOND, this.#rate.paidAtMs - nowMs);
    news.waitMs = Math.ceil(waitMs / BEAT_MS) * BEAT_MS;
    this.#dueMs = nowMs + news.waitMs;
    return news;
  }

  #look({ herds, plants }: LifeStock, { chunks, selectedId, isPaused }: Sight): Map<number, Life> {
    const counts = FULL_DETAIL.thinning.map((_, kind) =>
      chunks.reduce((sum, chunk) => sum + (herds.get(chunk)?.counts[kind] ?? 0), 0),
    );
    const detail = (this.#detail = detailFor(counts, isPaused, this.#detail));
    const sparedId = detail.thinning.some(Boolean) ? selectedId : null;
    const name = `${detail.droppedBits} ${detail.thinning.join()} ${sparedId}`;
    return new Map(
      chunks.map((chunk) => [
        chunk,
        { animals: herds.get(chunk)?.shown(name, detail, sparedId), plants: plants.get(chunk) },
      ]),
    );
  }
}
