/** A page is some packed rows of the individuals or of the deaths, all from one day. It never changes once made. */
import { TICKS_PER_DAY } from "../../content/time.ts";

export interface Page {
  day: number;
  rows: number;
  words: Uint32Array;
  /** The names that its rows refer to. */
  players: string[];
}

export function dayAt(tick: number): number {
  return Math.floor(tick / TICKS_PER_DAY);
}
