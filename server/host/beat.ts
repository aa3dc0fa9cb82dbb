/** Repeats some work at a steady rate. A short delay is made up for, and beats that a longer one missed are dropped. */
import { setTimeout as sleep } from "node:timers/promises";

const BEATS_MADE_UP = 2;

export async function beatWhile(isWanted: () => boolean, periodMs: number, work: () => Promise<void>): Promise<void> {
  let dueMs = performance.now();
  while (isWanted()) {
    await work();
    const nowMs = performance.now();
    dueMs = Math.max(dueMs + periodMs, nowMs - BEATS_MADE_UP * periodMs);
    await sleep(Math.max(0, dueMs - nowMs));
  }
}
