/** The powers over the weather: calling rain or drought, and ending them. */
import { TICKS_PER_DAY } from "../../content/time.ts";
import { LEAST_SPELL_RADIUS, MAX_SPELL_RADIUS, MAX_SPELLS, SPELL_DAYS, type SpellKey } from "../../content/weather.ts";
import type { Act } from "../../protocol/acts.ts";
import { tilesFrom } from "../../protocol/climate/spells.ts";
import { Refusal } from "../../protocol/refusal.ts";
import { extentOf } from "../weather/climate.ts";
import type { World } from "../world.ts";

/** A dab this near the middle of a spell of its kind renews that one, so that a stroke leaves few. */
const RENEWING_SHARE = 0.5;

/** Says how many spells it made: none if it renewed one. */
export function addSpell(world: World, { x, y, radius: brush }: Act, kind: SpellKey): number {
  const { weather, tick } = world;
  if (brush > MAX_SPELL_RADIUS) {
    throw new Refusal(`A spell of ${kind} reaches at most ${MAX_SPELL_RADIUS} tiles. Use a smaller brush.`);
  }
  const radius = Math.max(LEAST_SPELL_RADIUS, brush);
  const endTick = tick + SPELL_DAYS[kind] * TICKS_PER_DAY;
  const near = weather.spells.find(
    (spell) => spell.kind === kind && tilesFrom(spell, extentOf(world), x, y) < RENEWING_SHARE * spell.radius,
  );
  if (near) {
    const renewed = { ...near, radius: Math.max(radius, near.radius), endTick };
    weather.spells = weather.spells.map((spell) => (spell === near ? renewed : spell));
    return 0;
  }
  if (weather.spells.length >= MAX_SPELLS) {
    throw new Refusal(`A world takes at most ${MAX_SPELLS} spells of rain and drought at once. Wait for one to end.`);
  }
  weather.spells = [...weather.spells, { kind, x, y, radius, startTick: tick, endTick }];
  return 1;
}

/** Every one of this kind that the brush touches. */
export function removeSpells(world: World, { x, y, radius }: Act, kind: SpellKey): number {
  const { spells } = world.weather;
  world.weather.spells = spells.filter(
    (spell) => spell.kind !== kind || tilesFrom(spell, extentOf(world), x, y) > radius + spell.radius,
  );
  return spells.length - world.weather.spells.length;
}

export function endSpells({ weather, tick }: World): void {
  if (weather.spells.some(({ endTick }) => endTick <= tick)) {
    weather.spells = weather.spells.filter(({ endTick }) => endTick > tick);
  }
}
