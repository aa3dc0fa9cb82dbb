/** What the people in a world share besides the world: its clock, and where each of them is pointing. */
import type { PowerKey, TargetKey } from "../content/powers.ts";

/** Multiples of ten ticks a second; "fastest" is as many as the machine manages. */
export const SPEEDS = [1, 4, 16, "fastest"] as const;
export type Speed = (typeof SPEEDS)[number];

/** "step" pauses the world and runs one tick. "speed" also resumes. */
export type TimeCommand = { type: "pause" } | { type: "resume" } | { type: "step" } | { type: "speed"; speed: Speed };

export interface Brush {
  power: PowerKey;
  target: TargetKey;
  radius: number;
}

export interface Cursor {
  x: number;
  y: number;
  /** Null while inspecting. */
  brush: Brush | null;
}

/** A client that would need more chunks than this draws the overview instead. */
export const MAX_VIEWED_CHUNKS = 48;

/** Each player may send this many acts a second, after a burst. Brushes pace themselves to stay under it. */
export const ACTS_PER_SECOND = 15;
export const ACT_BURST = 30;
