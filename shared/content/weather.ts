/** The weather's constants and limits. */
import { TICKS_PER_DAY } from "./time.ts";

export const SPELL_KEYS = ["rain", "drought"] as const;
export type SpellKey = (typeof SPELL_KEYS)[number];

export const SPELL_DAYS: Readonly<Record<SpellKey, number>> = { rain: 3, drought: 6 };
export const MAX_SPELLS = 24;
/** In tiles. A narrower brush leaves the least, and a wider one is refused. */
export const LEAST_SPELL_RADIUS = 4;
export const MAX_SPELL_RADIUS = 32;
/** In a day, at a spell's heart: the depth that rain brings, and that drought takes from the soil. */
export const SPELL_DEPTH_PER_DAY = 0.15;

/** The climate map waits this long after a change for the next one, and then takes a day to work out. */
export const REFRESH_WAIT_TICKS = 20;
export const REFRESH_TICKS = TICKS_PER_DAY;
export const REFRESH_EVERY_YEARS = 3;

/** Springs that run on rain and melt. They do not count among those that a world takes. */
export const MAX_HEADWATERS = 96;
