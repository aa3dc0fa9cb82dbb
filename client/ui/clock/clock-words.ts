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

/**
 * Hours that fly by seem to run backwards, so a running clock names the part of the day, and a fast one only the day.
 * A paused one gives the minute, which lets a single step be seen. On a planet, `localHour` is the hour where the camera looks.
 */
export function describeTime({ tick, paused, speed }: Clock, localHour?: number): string {
  const day = `Day ${formatCount(dayOf(tick))}`;
  const ticks = localHour === undefined ? DAWN_HOUR * TICKS_PER_HOUR + tick : Math.round(localHour * TICKS_PER_HOUR);
  const hour = Math.floor(ticks / TICKS_PER_HOUR) % HOURS_PER_DAY;
  if (paused) return `${day} · ${twoDigits(hour)}:${twoDigits((ticks % TICKS_PER_HOUR) * MINUTES_PER_TICK)}`;
  return speed === 1 || speed === 4 ? `${day} · ${partOfDay(hour)}` : day;
}

function partOfDay(hour: number): string {
  if (hour < DAWN_HOUR || hour >= 22) return "night";
  if (hour < 12) return "morning";
  return hour < 18 ? "afternoon" : "evening";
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
