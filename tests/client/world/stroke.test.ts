/** How a drag becomes acts. */
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Projection } from "../../../client/world/camera/projection.ts";
import { DAB_BURST, MAX_QUEUED_DABS, Stroke } from "../../../client/world/input/stroke.ts";
import type { Point } from "../../../client/world/world-view.ts";
import { parseAct, type Act } from "../../../shared/protocol/acts.ts";
import { ACT_BURST, ACTS_PER_SECOND, type Brush } from "../../../shared/protocol/presence.ts";

const SIZE = { width: 100, height: 100, projection: new Projection({ width: 100, height: 100 }) };
const FRAME_MS = 20;
const SEEDED = { seed: 1, numRuns: 100 };
const WATER: Brush = { power: "add", target: "water", radius: 2 };

const pathWithin = (min: number, max: number): fc.Arbitrary<Point[]> =>
  fc.array(fc.record({ x: fc.integer({ min, max }), y: fc.integer({ min, max }) }), { minLength: 1, maxLength: 60 });

/** Visits a point each frame, then lets go and waits. Returns what was sent in each frame. */
function drag(brush: Brush, path: readonly Point[]): Act[][] {
  const stroke = new Stroke(SIZE);
  stroke.begin(brush, path[0]);
  return Array.from({ length: 2500 }, (_, frame) => {
    if (frame < path.length) stroke.moveTo(path[frame]);
    else stroke.lift();
    return stroke.takeDue(frame * FRAME_MS);
  });
}

describe("a stroke", () => {
  it("sends a click at once, and once", () => {
    const frames = drag(WATER, [{ x: 5, y: 6 }]);
    expect(frames[0]).toStrictEqual([{ ...WATER, x: 5, y: 6 }]);
    expect(frames.flat()).toHaveLength(1);
  });

  it("leaves no gap in water, however fast, and reaches the end", () => {
    const property = fc.property(pathWithin(0, 99), fc.integer({ min: 1, max: 12 }), (path, radius) => {
      const acts = drag({ ...WATER, radius }, path).flat();
      const widestGap = Math.max(
        ...[...acts.slice(1), ...path.slice(-1)].map(({ x, y }, at) => Math.hypot(x - acts[at].x, y - acts[at].y)),
      );
      expect(widestGap).toBeLessThanOrEqual(radius);
    });
    fc.assert(property, SEEDED);
  });

  it("sends only valid acts on the map, and stays under the server's rate", () => {
    const property = fc.property(pathWithin(-80, 180), (path) => {
      const frames = drag(WATER, path);
      const isOnMap = ({ x, y }: Point): boolean => Math.min(x, y) >= 0 && Math.max(x, y) < SIZE.width;
      expect(frames.flat().map(parseAct).every(isOnMap)).toBe(true);
      let spent = 0;
      let mostSpent = 0;
      for (const acts of frames) {
        spent = Math.max(0, spent - (ACTS_PER_SECOND * FRAME_MS) / 1000) + acts.length;
        mostSpent = Math.max(mostSpent, spent);
      }
      expect(mostSpent).toBeLessThanOrEqual(ACT_BURST / 2);
    });
    fc.assert(property, SEEDED);
  });

  it("does not replay a long scribble after the hand has stopped", () => {
    const scribble = Array.from({ length: 50 }, (_, turn) => ({ x: 10 + (turn % 2) * 30, y: 50 }));
    const late = drag(WATER, scribble).slice(scribble.length).flat();
    expect(late.length).toBeLessThanOrEqual(MAX_QUEUED_DABS + DAB_BURST + 30 / (WATER.radius * 0.8));
  });

  it("spaces animals by distance, not by time", () => {
    const creep = Array.from({ length: 1000 }, (_, frame) => ({ x: 10 + frame / 100, y: 10 }));
    expect(drag({ ...WATER, target: "rabbit" }, creep).flat()).toHaveLength(4);
  });

  it("sends nothing more once cancelled", () => {
    const stroke = new Stroke(SIZE);
    stroke.begin(WATER, { x: 1, y: 1 });
    stroke.moveTo({ x: 90, y: 90 });
    stroke.cancel();
    expect(stroke.takeDue(1000)).toEqual([]);
  });
});

it("goes on raising land while the hand is held still, but places one spring for a press", () => {
  const actsIn = (brush: Parameters<Stroke["begin"]>[0], heldMs: number, toX: number) => {
    const stroke = new Stroke(SIZE);
    stroke.begin(brush, { x: 10, y: 10 });
    stroke.moveTo({ x: toX, y: 10 });
    return Array.from({ length: heldMs / 20 }, (_, frame) => stroke.takeDue(frame * 20)).flat().length;
  };
  expect(actsIn({ power: "raise", target: "land", radius: 3 }, 300, 10)).toBe(1);
  expect(actsIn({ power: "raise", target: "land", radius: 3 }, 2000, 10)).toBe(11);
  expect(actsIn({ power: "add", target: "spring", radius: 3 }, 2000, 50)).toBe(1);
});
