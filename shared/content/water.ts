/** Water's constants and limits. Heights and depths are in tiles; an amount is one tile's area, one tile deep. */

/** The ways in which water enters a world, and leaves it. */
export const WATER_SOURCE_KEYS = ["initial", "springs", "groundwater", "rain", "fromSea", "poured", "dug"] as const;
export const WATER_SINK_KEYS = ["evaporated", "transpired", "seeped", "toSea", "offEdge", "drained", "filled"] as const;
export const WATER_BUDGET_KEYS = [...WATER_SOURCE_KEYS, ...WATER_SINK_KEYS] as const;
export type WaterBudget = Record<(typeof WATER_BUDGET_KEYS)[number], number>;

export const SOIL_CAPACITY = 0.125;
/** As water. More than this slides away, as a glacier does. */
export const DEEPEST_SNOW = 2;

/** Standing water must be this deep at its edge before it spreads, so a puddle on level ground has a size. */
export const FILM_DEPTH = 1 / 32;

/** How far running water goes in an hour. */
export const RUN_TILES_PER_HOUR = 4;

/** A spring's strength is counted in these amounts an hour. */
export const SPRING_STEP = 0.1;
export const MAX_SPRING_STEPS = 60;
export const MAX_SPRINGS = 64;

/** Players shape land between these heights. */
export const LOWEST_SCULPTED = -12;
export const HIGHEST_SCULPTED = 80;

/** No ground is lower, and no water stands higher: past it, a lake goes over the map's edge. */
export const LOWEST_GROUND = -64;
export const HIGHEST_WATER = 96;
