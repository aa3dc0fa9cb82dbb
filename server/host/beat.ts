/** Repeats some work at a steady rate. Work that overruns delays the next beat, and missed beats are dropped. */
import { setTimeout as sleep } from "node:timers/promises";

export async function beatWhile(isWanted: () => boolean, periodMs: number, work: () => Promise<void>): Promise<void> {
  let dueMs = performance.now();
  while (isWanted()) {
    await work();
    const nowMs = performance.now();
    dueMs = Math.max(dueMs + periodMs, nowMs);
    await sleep(dueMs - nowMs);
  }
}
