/** A world's clock: how many ticks each beat asks for. Ticks that did not fit in a beat are never made up later. */
import { TICKS_PER_SECOND } from "../../shared/content/time.ts";
import type { Speed, TimeCommand } from "../../shared/protocol/presence.ts";

/** One beat is one tick at 1x, and one patch at any speed. */
export const BEAT_MS = 1000 / TICKS_PER_SECOND;

/** The rest of a beat is for packing, and for acts. */
export const TICK_BUDGET_MS = BEAT_MS * 0.9;

const MAX_WAITING_STEPS = 50;

export class Pace {
  paused = false;
  speed: Speed = 1;
  #waitingSteps = 0;

  obey(command: TimeCommand): void {
    this.paused = command.type === "pause" || command.type === "step";
    if (command.type === "speed") this.speed = command.speed;
    if (command.type === "step") this.#waitingSteps = Math.min(MAX_WAITING_STEPS, this.#waitingSteps + 1);
    else if (!this.paused) this.#waitingSteps = 0;
  }

  takeTicks(): number {
    if (!this.paused) return this.speed === "fastest" ? Infinity : this.speed;
    if (this.#waitingSteps === 0) return 0;
    this.#waitingSteps--;
    return 1;
  }
}
