/** How a world's history travels: as the days that thinning dropped and the days that are new. */
import type { Census } from "./census.ts";

export interface HistoryChange {
  droppedDays: number[];
  added: Census[];
}

/** Null when the two are the same. */
export function historyChange(known: readonly Census[], current: readonly Census[]): HistoryChange | null {
  const lastKnownDay = known.at(-1)?.day ?? -1;
  if (known.length === current.length && lastKnownDay === (current.at(-1)?.day ?? -1)) return null;
  const currentDays = new Set(current.map(({ day }) => day));
  return {
    droppedDays: known.map(({ day }) => day).filter((day) => !currentDays.has(day)),
    added: current.filter(({ day }) => day > lastKnownDay),
  };
}

/** Days that are known already are not added twice. */
export function applyHistoryChange(known: readonly Census[], { droppedDays, added }: HistoryChange): Census[] {
  const dropped = new Set(droppedDays);
  const lastKnownDay = known.at(-1)?.day ?? -1;
  return [...known.filter(({ day }) => !dropped.has(day)), ...added.filter(({ day }) => day > lastKnownDay)];
}
