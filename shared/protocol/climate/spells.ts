/** How strongly the players' rain and drought act on a place. */
import { TICKS_PER_HOUR } from "../../content/time.ts";
import type { SpellKey } from "../../content/weather.ts";
import { ramp } from "./ramp.ts";
import { onMap, type Extent, type WeatherSpell } from "./world-climate.ts";

/** A spell is at full strength out to this share of its radius. */
const HEART = 0.6;
const FADING_TICKS = 6 * TICKS_PER_HOUR;

/** By the shortest way, which on a planet may cross any edge. */
export function tilesFrom(spell: { x: number; y: number }, extent: Extent, x: number, y: number): number {
  if (!extent.isPlanet) return Math.sqrt((x - spell.x) * (x - spell.x) + (y - spell.y) * (y - spell.y));
  const { width, height } = extent;
  const place = onMap(extent, x, y);
  const across = Math.min(Math.abs(place.x - spell.x), width - Math.abs(place.x - spell.x));
  const down = place.y - spell.y;
  const overPole = Math.min(place.y + spell.y, width - place.y - spell.y);
  const farSide = height - across;
  return Math.sqrt(Math.min(across * across + down * down, farSide * farSide + overPole * overPole));
}

/** From 0 to 1. Spells of a kind do not add up, and where the two kinds meet they cancel. */
export function spellsAt(
  spells: readonly WeatherSpell[],
  extent: Extent,
  x: number,
  y: number,
  tick: number,
): Record<SpellKey, number> {
  let [rain, drought] = [0, 0];
  for (const spell of spells) {
    if (tick < spell.startTick) continue;
    const reach = ramp(1, HEART, tilesFrom(spell, extent, x, y) / spell.radius);
    const strength = reach * ramp(0, FADING_TICKS, spell.endTick - tick);
    if (spell.kind === "rain") rain = Math.max(rain, strength);
    else drought = Math.max(drought, strength);
  }
  return { rain: Math.max(0, rain - drought), drought: Math.max(0, drought - rain) };
}
