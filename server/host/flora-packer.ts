/** Packs evolving plants: a run of pages for each viewed chunk, and one for the far view's vegetation. */
import type { Act } from "../../shared/protocol/acts.ts";
import { writeFlips } from "../../shared/protocol/layouts/flips.ts";
import type { Roster } from "../../shared/protocol/layouts/flora.ts";
import { chartVegetation } from "../../shared/protocol/layouts/vegetation.ts";
import { isUnderBrush, packFlora, surveyVegetation, takeRosters, type World } from "../../shared/sim/index.ts";
import { Cadence } from "./cadence.ts";
import { PageRun } from "./page-run.ts";
import type { Frame, RunPage } from "./thread-protocol.ts";

const CHUNK_MS = 1000;
const CHUNK_BYTES_PER_SECOND = 550;
const VEGETATION_MS = 4000;
const VEGETATION_STROKE_MS = 500;
const VEGETATION_BYTES_PER_SECOND = 1900;

interface ViewedChunk {
  run: PageRun<Roster>;
  /** "urgent" goes out with the next frame, whatever the rate. */
  standing: "current" | "stale" | "urgent";
}

export class FloraPacker {
  readonly #world: World;
  readonly #vegetationRun = new PageRun<Uint8Array>(VEGETATION_BYTES_PER_SECOND);
  readonly #vegetation = new Cadence(VEGETATION_MS, VEGETATION_STROKE_MS);
  #chunks = new Map<number, ViewedChunk>();
  #chunksDueMs = -Infinity;

  constructor(world: World) {
    this.#world = world;
  }

  /** Null for a change of rules. */
  noteAct(act: Act | null): void {
    for (const [chunk, viewed] of this.#chunks) {
      if (act && isUnderBrush(this.#world, chunk, act)) viewed.standing = "urgent";
      else if (viewed.standing === "current") viewed.standing = "stale";
    }
    this.#vegetation.noteChange();
    this.#vegetation.hurry();
  }

  pack(chunks: readonly number[], ticksRun: number, nowMs: number): Pick<Frame, "flora" | "vegetation"> {
    return { flora: this.#packChunks(chunks, ticksRun, nowMs), vegetation: this.#packVegetation(ticksRun, nowMs) };
  }

  #packChunks(chunks: readonly number[], ticksRun: number, nowMs: number): Map<number, RunPage> {
    const isTurn = nowMs >= this.#chunksDueMs;
    if (isTurn) this.#chunksDueMs = nowMs + CHUNK_MS;
    const known = this.#chunks;
    this.#chunks = new Map();
    const due = new Map<number, PageRun<Roster>>();
    for (const chunk of chunks) {
      const viewed = known.get(chunk) ?? { run: new PageRun<Roster>(CHUNK_BYTES_PER_SECOND), standing: "urgent" };
      this.#chunks.set(chunk, viewed);
      if (ticksRun > 0 && viewed.standing === "current") viewed.standing = "stale";
      // A world that has stopped is shown exactly as it stands.
      const mayGo = viewed.standing === "urgent" || ticksRun === 0 || (isTurn && viewed.run.isWithinRate(nowMs));
      if (viewed.standing === "current" || !mayGo) continue;
      viewed.standing = "current";
      due.set(chunk, viewed.run);
    }

    const pages = new Map<number, RunPage>();
    for (const [chunk, roster] of takeRosters(this.#world, due.keys())) {
      const page = due.get(chunk)?.add(roster, nowMs, (before) => packFlora(this.#world, roster, before));
      if (page) pages.set(chunk, page);
    }
    return pages;
  }

  #packVegetation(ticksRun: number, nowMs: number): RunPage | null {
    if (ticksRun > 0) this.#vegetation.noteChange();
    else this.#vegetation.hurry();
    if ((ticksRun > 0 && !this.#vegetationRun.isWithinRate(nowMs)) || !this.#vegetation.takeTurn(nowMs)) return null;
    const chart = chartVegetation(surveyVegetation(this.#world));
    return this.#vegetationRun.add(chart, nowMs, (before) => writeFlips(before, chart));
  }
}
