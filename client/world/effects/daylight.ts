/** The colour of the light: a long day, a warm dusk and a short, gentle night. */
import { TICKS_PER_DAY } from "../../../shared/content/time.ts";
import type { Clock } from "../../net/world-link.ts";
import { easeShare, mix, smoothstep } from "../maths.ts";

const DUSK = [1.03, 0.95, 0.86];
const NIGHT = [0.74, 0.84, 1.05];

/** Slow enough that no change of speed or jump in time makes a flash. */
const EASE_MS = 600;

/** From 0 to 1. Every day, and so every world, begins in full light. */
export function darknessAt(tick: number): number {
  const phase = (tick % TICKS_PER_DAY) / TICKS_PER_DAY;
  return smoothstep(0.5, 0.74, phase) * smoothstep(1, 0.8, phase);
}

export class Daylight {
  /** Multiplies red, green and blue. */
  readonly colour = [1, 1, 1];
  darkness = 0;

  /** Night comes only at 1x: any faster, it would throb. A paused world is lit, to be looked at. */
  update({ tick, speed, paused }: Clock, calm: boolean, elapsedMs: number): void {
    const goal = calm || paused || speed !== 1 ? 0 : darknessAt(tick);
    this.darkness = mix(this.darkness, goal, easeShare(elapsedMs, EASE_MS));
    for (let channel = 0; channel < 3; channel++) {
      const evening = mix(1, DUSK[channel], smoothstep(0, 0.4, this.darkness));
      this.colour[channel] = mix(evening, NIGHT[channel], smoothstep(0.2, 1, this.darkness));
    }
  }
}
