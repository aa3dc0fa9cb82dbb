/** The clock. Game speed changes how many ticks run in a second, never these. */
export const TICKS_PER_SECOND = 10;
export const TICKS_PER_HOUR = 5;
export const HOURS_PER_DAY = 24;
export const TICKS_PER_DAY = TICKS_PER_HOUR * HOURS_PER_DAY;
