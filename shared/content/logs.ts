/** The logs that a world offers, and how much of them a server keeps. */
export const LOG_NAMES = ["overview", "individuals", "deaths"] as const;
export type LogName = (typeof LOG_NAMES)[number];

export interface LogWindow {
  /** Today is one of them. */
  days: number;
  rows: number;
}

/** For the individuals, and again for the deaths. */
export const LOG_WINDOW: LogWindow = { days: 30, rows: 100_000 };
