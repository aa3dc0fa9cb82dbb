/** A visitor's points between the server's messages, which come only when some are spent. */
import type { Budget } from "../../../shared/protocol/access.ts";

const arrivedMs = new WeakMap<Budget, number>();

export function noteBudget(budget: Budget, nowMs: number): void {
  if (!arrivedMs.has(budget)) arrivedMs.set(budget, nowMs);
}

export function pointsAt(budget: Budget, nowMs: number): number {
  const seconds = (nowMs - (arrivedMs.get(budget) ?? nowMs)) / 1000;
  return Math.min(budget.maxPoints, budget.points + seconds * budget.pointsPerSecond);
}
