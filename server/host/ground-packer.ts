/** Packs the ground of the viewed chunks, or of the overview's blocks: a run of pages for each. */
import { writeFlips } from "../../shared/protocol/layouts/flips.ts";
import { PageRun } from "./page-run.ts";
import type { RunPage } from "./thread-protocol.ts";

export interface GroundPace {
  /** For each part. */
  bytesPerSecond: number;
  /** Between two sendings of what changes by itself. Charting is slow, so many parts put the next off further. */
  everyMs: number;
  msPerPart: number;
  /** Between two sendings of what players change. */
  strokeMs: number;
  /** Under a climate the soil changes everywhere and all the time, so the parts take turns, this far apart. */
  soilMs: number;
}

/** A newcomer is sent every run so far, and the ground is most of what they wait for. */
const CHANGES_RATIO = 1;

interface Part {
  run: PageRun<Uint8Array>;
  standing: "current" | "stale" | "edited" | "new";
  packedTick: number;
}

export class GroundPacker {
  readonly #chart: (part: number) => Uint8Array;
  readonly #pace: GroundPace;
  #parts = new Map<number, Part>();
  #dueMs = -Infinity;
  #strokeDueMs = -Infinity;
  #soilDueMs = -Infinity;

  constructor(chart: (part: number) => Uint8Array, pace: GroundPace) {
    this.#chart = chart;
    this.#pace = pace;
  }

  /** What has been "edited" goes out whatever the rate. */
  note(changed: readonly number[], standing: "stale" | "edited"): void {
    for (const number of changed) {
      const part = this.#parts.get(number);
      if (part && part.standing !== "edited") part.standing = standing;
    }
  }

  /** A world that has stopped is shown exactly as it stands. */
  pack(
    wanted: readonly number[],
    { tick, isStopped, hasSoil }: { tick: number; isStopped: boolean; hasSoil: boolean },
    nowMs: number,
  ): Map<number, RunPage> {
    const { bytesPerSecond, everyMs, msPerPart, strokeMs } = this.#pace;
    const begin = (): Part => ({ run: new PageRun(bytesPerSecond, CHANGES_RATIO), standing: "new", packedTick: tick });
    this.#parts = new Map(wanted.map((number) => [number, this.#parts.get(number) ?? begin()]));
    const parts = [...this.#parts.values()];
    const mayGo = ({ run }: Part): boolean => isStopped || run.isWithinRate(nowMs);

    const isTurn = isStopped || nowMs >= this.#dueMs;
    const stale = parts.filter((part) => isTurn && part.standing === "stale" && mayGo(part));
    if (stale.length > 0) this.#dueMs = nowMs + Math.max(everyMs, msPerPart * stale.length);
    const edited = parts.filter(({ standing }) => standing === "edited" && nowMs >= this.#strokeDueMs);
    if (edited.length > 0) this.#strokeDueMs = nowMs + strokeMs;
    const soil = hasSoil ? this.#takeSoilTurn(parts.filter(mayGo), tick, nowMs) : [];
    const due = new Set([...stale, ...edited, ...soil]);

    const pages = new Map<number, RunPage>();
    for (const [number, part] of this.#parts) {
      if (part.standing !== "new" && !due.has(part)) continue;
      const chart = this.#chart(number);
      const page = part.run.add(chart, nowMs, (before) => writeFlips(before, chart));
      if (page) pages.set(number, page);
      part.standing = "current";
      part.packedTick = tick;
    }
    return pages;
  }

  /** The one that has waited longest, if it is time for one. */
  #takeSoilTurn(parts: readonly Part[], tick: number, nowMs: number): Part[] {
    const behind = nowMs < this.#soilDueMs ? [] : parts.filter(({ packedTick }) => packedTick < tick);
    if (behind.length === 0) return [];
    this.#soilDueMs = nowMs + this.#pace.soilMs;
    return [behind.reduce((oldest, part) => (part.packedTick < oldest.packedTick ? part : oldest))];
  }
}
