/** Plays ticks and logged deeds again, in a thread that has loaded a checkpoint. */
import type { ChronicleNote } from "../../shared/protocol/chronicle.ts";
import { Refusal } from "../../shared/protocol/refusal.ts";
import type { LogEntry } from "../store/records.ts";
import { stepsPerTick } from "./population.ts";
import type { WorldStatus } from "./thread-protocol.ts";
import type { WorldThread } from "./world-thread.ts";

/** A replay goes in slices, so that the watchdog can tell a long one from a hang. */
const SLICE_MS = 500;
/** A few minutes' work, and far more than lies between checkpoints. A count, so that load does not decide it. */
const MAX_REPLAYED_ANIMAL_STEPS = 100_000_000;
/** What a tick costs with no animals in it, in animal-steps. */
const EMPTY_TICK_STEPS = 20;

/** Something that came about in a replay. */
export type Happening = { note: ChronicleNote } | { entry: LogEntry };

export class Replay {
  status: WorldStatus;
  /** In order. */
  readonly happenings: Happening[] = [];
  readonly #thread: WorldThread;
  #stepsLeft: number;

  constructor(thread: WorldThread, loaded: WorldStatus, { mayTick }: { mayTick: boolean } = { mayTick: true }) {
    this.#thread = thread;
    this.status = loaded;
    this.#stepsLeft = mayTick ? MAX_REPLAYED_ANIMAL_STEPS : 0;
  }

  /** Says whether it got there. */
  async runUntil(goal: number): Promise<boolean> {
    while (this.status.tick < goal && this.#stepsLeft > 0) {
      const request = { ticks: goal - this.status.tick, budgetMs: SLICE_MS, view: null };
      const { tick, counts, ticksRun, notes } = await this.#thread.call("advance", request);
      this.#stepsLeft -= ticksRun * (stepsPerTick(counts) + EMPTY_TICK_STEPS);
      this.status = { tick, counts };
      this.happenings.push(...notes.map((note) => ({ note })));
    }
    return this.status.tick === goal;
  }

  /** Says how much it changed, or null if the world refused it. */
  async apply(entry: LogEntry): Promise<number | null> {
    try {
      const { tick, counts, changed } = await this.#thread.call("deed", { deed: entry.deed, playerName: entry.name });
      this.status = { tick, counts };
      this.happenings.push({ entry: { ...entry, changed } });
      return changed;
    } catch (error) {
      if (error instanceof Refusal) return null;
      throw error;
    }
  }
}
