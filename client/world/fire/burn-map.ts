/** Flames and scorched ground as they are shown: each tile eases towards what the server last said of it. */
import { CHUNK_TILES, chunkOrigin, type WorldSize } from "../../../shared/protocol/chunks.ts";
import { FLAME_MARKS, MARKS_PER_CHUNK, SCORCH_MARKS, type Burns } from "../../../shared/protocol/fire/burns.ts";
import { clamp } from "../maths.ts";

/** How long each takes to go all the way. */
const FLARE_MS = 600;
const DIE_DOWN_MS = 900;
const COOL_MS = 3500;
const CHAR_MS = 900;
/** Each day's healing comes as one step, which this spreads over a few seconds. */
const HEAL_MS = 24_000;
const HURRIED_HEAL_MS = 2500;
const BETWEEN_EASES_MS = 30;
/** Ground that is kept between frames is shaded again no more often than this. */
const RESHADE_MS = { burning: 500, healing: 3000 };

/** As in a frame. */
type Timing = { nowMs: number; calm: boolean; unhurried: boolean };
type Patch = Record<"flame" | "embers" | "scorch", Float32Array>;

export interface Flame {
  column: number;
  row: number;
  /** From 0 to 1. */
  size: number;
}

export class BurnMap {
  flames: Flame[] = [];
  /** Four bytes a tile: scorch, embers and two spare. Empty until something has burnt. */
  pixels = new Uint8Array(0);
  /** The first rows of the chunks whose pixels have changed. Whoever uploads them clears it. */
  readonly staleRows = new Set<number>();
  /** Goes up when kept ground should be shaded again. */
  groundRevision = 0;

  readonly #size: WorldSize;
  readonly #patches = new Map<number, Patch>();
  #burns: Burns | null = null;
  #isSettled = true;
  #easedMs = -Infinity;
  #isGroundStale = false;
  #reshadedMs = -Infinity;

  constructor(size: WorldSize) {
    this.#size = size;
  }

  get isShown(): boolean {
    return this.#patches.size > 0;
  }

  /** From 0 for whole ground to 1 for black. */
  scorchAt(x: number, y: number): number {
    return this.isShown ? (this.pixels[4 * (Math.floor(y) * this.#size.width + Math.floor(x))] ?? 0) / 255 : 0;
  }

  /** The next update shows what lies there at once. */
  jump(): void {
    this.#easedMs = this.#reshadedMs = -Infinity;
  }

  update(burns: Burns, { nowMs, calm, unhurried }: Timing): void {
    if (burns !== this.#burns) this.#takeIn(burns);
    // By the clock, so that it keeps up however slow the frames. The first span is endless, and shows what lies there.
    const spanMs = nowMs - this.#easedMs;
    if (spanMs >= BETWEEN_EASES_MS) {
      if (!this.#isSettled) this.#ease(burns, spanMs, unhurried && !calm ? HEAL_MS : HURRIED_HEAL_MS);
      this.#easedMs = nowMs;
    }
    const restMs = this.flames.length > 0 || this.#isSettled ? RESHADE_MS.burning : RESHADE_MS.healing;
    if (!this.#isGroundStale || nowMs - this.#reshadedMs < restMs) return;
    this.groundRevision++;
    this.#isGroundStale = false;
    this.#reshadedMs = nowMs;
  }

  #takeIn(burns: Burns): void {
    this.#burns = burns;
    for (const chunk of burns.keys()) {
      if (this.#patches.has(chunk)) continue;
      const [flame, embers, scorch] = Array.from({ length: 3 }, () => new Float32Array(MARKS_PER_CHUNK));
      this.#patches.set(chunk, { flame, embers, scorch });
    }
    if (this.isShown && this.pixels.length === 0)
      this.pixels = new Uint8Array(4 * this.#size.width * this.#size.height);
    this.#isSettled = !this.isShown;
  }

  #ease(burns: Burns, spanMs: number, healMs: number): void {
    this.flames = [];
    this.#isSettled = true;
    for (const [chunk, patch] of this.#patches) {
      const marks = burns.get(chunk);
      if (this.#easePatch(chunk, patch, marks, spanMs, healMs)) this.#isSettled = false;
      else if (!marks) this.#patches.delete(chunk);
    }
  }

  /** Says whether anything moved. */
  #easePatch(chunk: number, patch: Patch, marks: Uint8Array | undefined, spanMs: number, healMs: number): boolean {
    const { flame, embers, scorch } = patch;
    const origin = chunkOrigin(this.#size, chunk);
    const toward = (from: number, to: number, upMs: number, downMs: number): number =>
      Math.fround(clamp(to, from - spanMs / downMs, from + spanMs / upMs));
    let hasMoved = false;
    for (let at = 0; at < MARKS_PER_CHUNK; at++) {
      const mark = marks?.[at] ?? 0;
      if (mark === 0 && scorch[at] + embers[at] + flame[at] === 0) continue;
      const [column, row] = [origin.x + (at % CHUNK_TILES), origin.y + Math.floor(at / CHUNK_TILES)];
      const blaze = mark > SCORCH_MARKS ? (mark - SCORCH_MARKS + 1) / (FLAME_MARKS + 1) : 0;
      const size = toward(flame[at], blaze, FLARE_MS, DIE_DOWN_MS);
      const heat = toward(embers[at], Math.ceil(blaze), FLARE_MS, COOL_MS);
      const goal = Math.min(1, mark / SCORCH_MARKS);
      const char = toward(scorch[at], goal, CHAR_MS, healMs);
      if (size > 0) this.flames.push({ column, row, size });
      if (size === flame[at] && heat === embers[at] && char === scorch[at]) continue;
      hasMoved = true;
      flame[at] = size;
      const pixel = 4 * (row * this.#size.width + column);
      this.pixels[pixel] = 255 * (scorch[at] = char);
      this.pixels[pixel + 1] = 255 * (embers[at] = heat);
    }
    if (hasMoved) this.staleRows.add(origin.y);
    this.#isGroundStale ||= hasMoved;
    return hasMoved;
  }
}
