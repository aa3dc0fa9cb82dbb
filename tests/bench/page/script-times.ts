/** Reads from Chromium's trace how much script the page's thread ran for each frame. */
import type { Browser, Page } from "playwright-core";

/** Whatever calls into script, and the collections of its garbage. They nest. */
const SCRIPT_EVENTS = new Set([
  "FireAnimationFrame",
  "FunctionCall",
  "EventDispatch",
  "TimerFire",
  "RunMicrotasks",
  "MinorGC",
  "MajorGC",
]);
/** The thread has made a frame, and hands it on. */
const END_OF_FRAME = "Commit";

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** Its start and length by the thread's own clock, in microseconds. That clock stops while the thread waits for a core. */
  tts?: number;
  tdur?: number;
}

/** In milliseconds. A frame is charged with all that ran since the frame before: patches and panels too. */
export async function traceFrames(browser: Browser, page: Page, lengthMs: number): Promise<number[]> {
  await browser.startTracing(page, { categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"] });
  await page.waitForTimeout(lengthMs);
  const { traceEvents } = JSON.parse(String(await browser.stopTracing())) as { traceEvents: TraceEvent[] };
  const thread = traceEvents.find(({ name }) => name === "FireAnimationFrame");
  if (!thread) throw new Error("The page made no frames.");
  const events = traceEvents
    .filter(({ pid, tid, tts }) => pid === thread.pid && tid === thread.tid && tts !== undefined)
    .toSorted((one, other) => one.tts! - other.tts!);

  const framesMs: number[] = [];
  let [spent, countedUntil, hasAnimated] = [0, 0, false];
  for (const { name, tts = 0, tdur = 0 } of events) {
    if (SCRIPT_EVENTS.has(name)) {
      spent += Math.max(0, tts + tdur - Math.max(tts, countedUntil));
      countedUntil = Math.max(countedUntil, tts + tdur);
      hasAnimated ||= name === "FireAnimationFrame";
    } else if (name === END_OF_FRAME && hasAnimated) {
      framesMs.push(spent / 1000);
      [spent, hasAnimated] = [0, false];
    }
  }
  // The first began before the trace did.
  return framesMs.slice(1);
}
