/** A world's clock: how many ticks each beat asks for. Ticks that did not fit in a beat are never made up later. */
import { TICKS_PER_SECOND } from "../../shared/content/time.ts";
import type { Speed, TimeCommand } from "../../shared/protocol/presence.ts";

/** One beat is one tick at 1x, and one patch at any speed. */
export const BEAT_MS = 1000 / TICKS_PER_SECOND;

/** The rest of a beat is for packing, and for acts. */
export const TICK_BUDGET_MS = BEAT_MS * 0.9;

const MAX_WAITING_STEPS = 50;

export class Pace {
  readonly #setting: { paused: boolean; speed: Speed };
  #waitingSteps = 0;

  /** `setting` is changed in place, so that it can be part of what is stored. */
  constructor(setting: { paused: boolean; speed: Speed }) {
    this.#setting = setting;
  }

  get ticksPerBeat(): number {
    return this.#setting.speed === "fastest" ? Infinity : this.#setting.speed;
  }

  obey(command: TimeCommand): void {
    this.#setting.paused = command.type === "pause" || command.type === "step";
    if (command.type === "speed") this.#setting.speed = command.speed;
    if (command.type === "step") this.#waitingSteps = Math.min(MAX_WAITING_STEPS, this.#waitingSteps + 1);
    else if (!this.#setting.paused) this.#waitingSteps = 0;
  }

  halt(): void {
    this.#setting.paused = true;
    this.#waitingSteps = 0;
  }

  takeTicks(): number {
    if (!this.#setting.paused) return this.ticksPerBeat;
    if (this.#waitingSteps === 0) return 0;
    this.#waitingSteps--;
    return 1;
  }
}
