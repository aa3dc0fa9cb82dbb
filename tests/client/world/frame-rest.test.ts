import { expect, test } from "vitest";
import { FrameRest } from "../../../client/world/frame-rest.ts";

/** A minute of a 60 Hz loop in which each frame takes this long. */
function simulate(frameMs: number) {
  const rest = new FrameRest(50);
  let frames = 0;
  for (let nowMs = 0; nowMs < 60_000;) {
    const draws = rest.startsFrame(nowMs);
    if (draws) frames++;
    nowMs += Math.max(1000 / 60, draws ? frameMs : 0);
  }
  return { perSecond: frames / 60, busyShare: (frames * frameMs) / 60_000 };
}

test("cheap frames come at the limit", () => {
  expect(simulate(5).perSecond).toBeGreaterThan(15);
  expect(simulate(5).perSecond).toBeLessThanOrEqual(20);
});

test.each([60, 250, 900])("frames of %d ms leave over a third of the time for clicks and patches", (frameMs) => {
  expect(simulate(frameMs).busyShare).toBeLessThan(0.65);
  expect(simulate(frameMs).busyShare).toBeGreaterThan(0.5);
});

test("keeps a slower pace for only as long as it is asked to", () => {
  const rest = new FrameRest(50);
  expect([0, 10, 400].map((nowMs) => rest.startsFrame(nowMs, 800))).toEqual([true, false, false]);
  expect(rest.startsFrame(410)).toBe(true);
});
