/** The files in a data folder. Only SQLite may open the first two: closing a file drops the process's locks on it. */
export const DATABASE_FILE = "wildmere.db";
export const LOCK_FILE = "wildmere.lock";
export const RESERVE_FILE = "wildmere.reserve";
