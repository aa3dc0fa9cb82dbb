/** The pages of a log that lie within its window. It knows where they start, so a download can say what it holds. */
import type { LogWindow } from "../../content/logs.ts";
import type { Page } from "./page.ts";

export interface RecentPages {
  /** Nothing is missing from this day on… */
  firstDay: number;
  /** …but for its beginning, if this is set. */
  startsLate: boolean;
  /** Oldest first. */
  pages: Page[];
}

/** Whole days go, oldest first. Only when today alone is too long do its earliest pages go, and never its last. */
export function keepWithin(recent: RecentPages, window: LogWindow, today: number): void {
  const startAt = (day: number): void => {
    if (day <= recent.firstDay) return;
    Object.assign(recent, { firstDay: day, startsLate: false, pages: recent.pages.filter((page) => page.day >= day) });
  };
  const isTooLong = (): boolean => recent.pages.reduce((sum, { rows }) => sum + rows, 0) > window.rows;

  startAt(today - window.days + 1);
  while (recent.firstDay < today && isTooLong()) startAt(recent.firstDay + 1);
  while (recent.pages.length > 1 && isTooLong()) {
    recent.pages.shift();
    recent.startsLate = true;
  }
}
