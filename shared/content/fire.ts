/** Fire's constants and limits. It takes a turn every hour. */
import { HOURS_PER_DAY } from "./time.ts";

/** A tile is in flames for the first hours of its scorch, and cannot catch again until the last has passed. */
export const FLAME_HOURS = 5;
export const SCORCH_HOURS = 8 * HOURS_PER_DAY;
/** The scorch of a tile whose flames have had their time. */
export const BURNT_OUT = SCORCH_HOURS - FLAME_HOURS;

/** The strength of a fire just lit. A tile takes on that of the flames that light it. */
export const FULL_BLAZE = 255;
/** Lost each hour in the best of conditions, so that every fire is out within 128 hours. */
export const LEAST_WANING = 2;

/** Lighting is refused with a wider brush, or past either count. A fire that is burning is not held back by them. */
export const MAX_FIRE_RADIUS = 16;
export const MAX_BURNING_TILES = 10_000;
export const MAX_SCORCHED_TILES = 100_000;
