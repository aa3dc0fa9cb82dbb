/** The world's clock, in words. */
import { HOURS_PER_DAY, TICKS_PER_DAY, TICKS_PER_HOUR } from "../../../shared/content/time.ts";
import type { Clock } from "../../net/world-link.ts";
import { formatCount } from "../common/words.ts";

/** Days run from dawn to dawn, as the light of the drawn world does. */
const DAWN_HOUR = 6;
const MINUTES_PER_TICK = 60 / TICKS_PER_HOUR;
/** A measured speed wobbles; below this share of the wish it has really fallen short. */
const SHORTFALL = 0.85;

export function dayOf(tick: number): number {
  return Math.floor(tick / TICKS_PER_DAY);
}

/** Minutes show only while paused, where they let a single step be seen. */
export function describeTime({ tick, paused }: Clock): string {
  const hour = (DAWN_HOUR + Math.floor(tick / TICKS_PER_HOUR)) % HOURS_PER_DAY;
  const minute = paused ? (tick % TICKS_PER_HOUR) * MINUTES_PER_TICK : 0;
  return `Day ${formatCount(dayOf(tick))} · ${twoDigits(hour)}:${twoDigits(minute)}`;
}

/** What the speed buttons do not already say; null when the world runs as fast as was asked. */
export function describePace({ paused, speed, measuredSpeed }: Clock): string | null {
  if (paused) return "paused";
  if (measuredSpeed <= 0) return null;
  const reached = `${measuredSpeed < 10 ? measuredSpeed.toFixed(1) : formatCount(measuredSpeed)}x`;
  if (speed === "fastest") return `at ${reached}`;
  return measuredSpeed < speed * SHORTFALL ? `only ${reached}` : null;
}

function twoDigits(value: number): string {
  return String(value).padStart(2, "0");
}
