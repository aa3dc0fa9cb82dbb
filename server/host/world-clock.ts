/** Beats for one world, while it has an audience or is meant to run without one. */
import { setTimeout as sleep } from "node:timers/promises";
import { TICKS_PER_SECOND } from "../../shared/content/time.ts";
import type { Speed } from "../../shared/protocol/presence.ts";
import type { ServerLimits } from "../limits.ts";
import { metrics } from "../metrics.ts";
import type { WorldRecord } from "../store/records.ts";
import { beatWhile } from "./beat.ts";
import type { Journal } from "./journal.ts";
import { BEAT_MS, TICK_BUDGET_MS, type Pace } from "./pace.ts";
import { countAnimals } from "./population.ts";
import { Speedometer } from "./speedometer.ts";
import type { Advance, AdvanceRequest, Frame, ViewRequest } from "./thread-protocol.ts";
import type { WorldChronicle } from "./world-chronicle.ts";

/** How far a world has got is stored this often… */
const STORE_EVERY_TICKS = 5 * TICKS_PER_SECOND;
/** …and it waits for the disk rather than get this far ahead, which is the most that a crash can lose. */
export const MAX_UNSTORED_TICKS = 30 * TICKS_PER_SECOND;
/** With nobody watching, a world takes at most this share of a core. */
const UNATTENDED_SHARE = 0.25;
const LONGEST_REST_MS = 1000;

export interface ClockReading {
  paused: boolean;
  speed: Speed;
  measuredSpeed: number;
}

export interface Audience {
  /** Says what to pack, and returns what to do with it. */
  prepare(): { view: ViewRequest; show: (frame: Frame, clock: ClockReading) => void };
}

interface ClockedWorld {
  readonly record: WorldRecord;
  readonly limits: ServerLimits;
  readonly journal: Journal;
  readonly pace: Pace;
  readonly chronicle: WorldChronicle;
  readonly isOpen: boolean;
  readonly runsUnattended: boolean;
  readonly standsStill: boolean;
  advance(request: AdvanceRequest): Promise<Advance>;
  fail(error: unknown): void;
}

export class WorldClock {
  readonly #world: ClockedWorld;
  readonly #speedometer = new Speedometer();
  #audience: Audience | null = null;
  #lastShownTo: Audience | null = null;
  #isBeating = false;

  constructor(world: ClockedWorld) {
    this.#world = world;
  }

  get isWanted(): boolean {
    const { isOpen, runsUnattended, record } = this.#world;
    return isOpen && (this.#audience !== null || (runsUnattended && !record.paused));
  }

  setAudience(audience: Audience | null): void {
    this.#audience = audience;
    this.#lastShownTo = null;
    this.startIfWanted();
  }

  startIfWanted(): void {
    if (this.#isBeating || !this.isWanted) return;
    const isStillWanted = (): boolean => (this.#isBeating = this.isWanted);
    beatWhile(isStillWanted, BEAT_MS, () => this.#beat()).then(
      () => this.#world.journal.flushSoon(),
      (error: unknown) => this.#world.fail(error),
    );
  }

  async #beat(): Promise<void> {
    const world = this.#world;
    const { record, journal, pace } = world;
    const audience = this.#audience;
    const { view, show } = audience?.prepare() ?? {};
    const isFirst = audience !== this.#lastShownTo;
    this.#lastShownTo = audience;
    this.#pauseWhenOverPopulated();
    // Read before the wait, so that the patch that says "paused" carries the tick at which the world stopped.
    const { paused, speed } = record;
    // A disk that fails is reported, and does not stop play.
    const leeway = MAX_UNSTORED_TICKS - (journal.failure ? 0 : record.tick - journal.storedTick);
    const asked = leeway <= 0 || world.standsStill ? 0 : audience ? pace.takeTicks() : 1;

    const startMs = performance.now();
    const request = {
      ticks: Math.min(asked, leeway),
      budgetMs: TICK_BUDGET_MS,
      view: view ? { ...view, isFirst } : null,
    };
    const { frame, ticksRun } = await world.advance(request);
    const tookMs = performance.now() - startMs;
    metrics.beatSeconds.observe(tookMs / 1000);

    const isStep = paused && ticksRun > 0;
    if (!journal.failure && (isStep || record.tick - journal.storedTick >= STORE_EVERY_TICKS)) journal.flushSoon();
    const measuredSpeed = this.#speedometer.measure(paused || !audience ? 0 : pace.ticksPerBeat, paused ? 0 : ticksRun);
    // If the room emptied meanwhile, whoever came next lacks what this frame's changes follow from.
    if (frame && audience === this.#lastShownTo) show?.(frame, { paused, speed, measuredSpeed });
    if (!this.#audience) await sleep(Math.min(LONGEST_REST_MS, tookMs / UNATTENDED_SHARE - tookMs));
  }

  /** Births are never refused, since that would change the biology. The clock stops instead. */
  #pauseWhenOverPopulated(): void {
    const { record, limits, pace } = this.#world;
    if (countAnimals(record.counts) <= limits.animalsPerWorld) return;
    const wasRunning = !record.paused;
    pace.halt();
    if (!wasRunning) return;
    const text = `Paused: this server runs at most ${limits.animalsPerWorld} animals in a world. Take some away to go on.`;
    this.#world.chronicle.note("rules", 3, text);
  }
}
