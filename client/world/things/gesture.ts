/** Body language: how a drawing is shifted, tilted and stretched, so that states which share a pose still differ. */
import { State } from "../../../shared/content/states.ts";
import { AnimalFlag } from "../../../shared/protocol/layouts/animals.ts";
import { smoothstep } from "../maths.ts";
import type { Track } from "./animal-tracks.ts";

export interface Gesture {
  forwardPx: number;
  upPx: number;
  /** Radians, nose down. */
  tilt: number;
  longer: number;
  taller: number;
}

export const UPRIGHT: Readonly<Gesture> = { forwardPx: 0, upPx: 0, tilt: 0, longer: 1, taller: 1 };

const LUNGE_MS = 320;
const COLLAPSE_MS = 380;

/** Fills in `gesture`. `clockMs` is the animal's own, which stops with the world. */
export function poseBody(
  gesture: Gesture,
  { view: { state, flags }, bitMs, diedMs }: Pick<Track, "view" | "bitMs" | "diedMs">,
  nowMs: number,
  clockMs: number,
): Gesture {
  gesture.forwardPx = gesture.upPx = gesture.tilt = 0;
  gesture.longer = gesture.taller = 1;
  if (state === State.dead) {
    const left = smoothstep(COLLAPSE_MS, 0, nowMs - diedMs);
    gesture.upPx = 7 * Math.sin(left * Math.PI);
    gesture.tilt = -0.9 * left;
    return gesture;
  }
  if (flags & AnimalFlag.moving) carry(gesture, state, (flags & AnimalFlag.running) > 0, clockMs);
  if (flags & AnimalFlag.pregnant) gesture.longer *= 1.1;
  if (flags & AnimalFlag.justMated) gesture.upPx += 5 * Math.abs(Math.sin(clockMs / 90));
  if (nowMs - bitMs < LUNGE_MS) {
    const lunge = Math.sin(((nowMs - bitMs) / LUNGE_MS) * Math.PI);
    gesture.forwardPx = 8 * lunge;
    gesture.tilt = 0.3 * lunge;
  }
  return gesture;
}

function carry(gesture: Gesture, state: number, isRunning: boolean, clockMs: number): void {
  if (state === State.flee || state === State.hunt) {
    // Flat out, or slinking.
    gesture.longer = isRunning ? 1.12 : 1.05;
    gesture.taller = isRunning ? 0.93 : 0.82;
  } else if (state === State.pursueMate) {
    gesture.upPx = 3 * Math.abs(Math.sin(clockMs / 166));
    gesture.tilt = -0.1;
  } else if (state === State.searchWorld) {
    // It casts about for a scent.
    gesture.tilt = 0.07 + 0.09 * Math.sin(clockMs / 260);
  } else if (state === State.pursueFood || state === State.pursueWater) {
    gesture.tilt = 0.08;
  }
}
