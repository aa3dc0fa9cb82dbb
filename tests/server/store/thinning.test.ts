/** Thinning keeps what a replay needs, stays bounded, and spreads the rest over the world's life. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { REPLAYABLE_CHECKPOINTS } from "../../../server/store/store.ts";
import { MAX_CHECKPOINTS, MAX_OLD_LOG_ENTRIES, type SizedCheckpoint, thin } from "../../../server/store/thinning.ts";

const SEEDED = { seed: 3, numRuns: 200 };

/** Newest first. */
const histories = fc
  .array(fc.record({ ticks: fc.nat(5000), acts: fc.nat(8000), bytes: fc.nat(1000) }), { maxLength: 40, size: "max" })
  .map((steps) => {
    let [tick, logSerial] = [0, 0];
    return steps
      .map(({ ticks, acts, bytes }, serial) => ({
        serial,
        tick: (tick += ticks),
        logSerial: (logSerial += acts),
        bytes,
      }))
      .reverse();
  });

function survivors(checkpoints: SizedCheckpoint[], budget: number): SizedCheckpoint[] {
  const { droppedSerials } = thin(checkpoints, budget);
  return checkpoints.filter(({ serial }) => !droppedSerials.includes(serial));
}

/** Thins after each checkpoint, as the store does. */
function live(ticks: number[]): number[] {
  let kept: SizedCheckpoint[] = [];
  for (const [serial, tick] of ticks.entries())
    kept = survivors([{ serial, tick, logSerial: 0, bytes: 1 }, ...kept], 99);
  return kept.map(({ tick }) => tick);
}

test("the newest stay with their log, the rest fit the limits, and thinning again drops nothing", () => {
  const property = fc.property(histories, fc.nat(12_000), (history, budget) => {
    const kept = survivors(history, budget);
    const replayable = history.slice(0, REPLAYABLE_CHECKPOINTS);
    expect(kept.slice(0, REPLAYABLE_CHECKPOINTS)).toEqual(replayable);
    expect(kept.length).toBeLessThanOrEqual(MAX_CHECKPOINTS);
    expect(kept.slice(REPLAYABLE_CHECKPOINTS).reduce((sum, { bytes }) => sum + bytes, 0)).toBeLessThanOrEqual(budget);
    const needed = replayable.at(-1)?.logSerial ?? 0;
    expect(thin(history, budget).logDroppedThrough).toBe(Math.max(0, needed - MAX_OLD_LOG_ENTRIES));
    expect(survivors(kept, budget)).toEqual(kept);
    expect(thin(history.toReversed(), budget)).toEqual(thin(history, budget));
  });
  fc.assert(property, SEEDED);
});

test("with room to spare, nothing goes needlessly and the first checkpoint stays", () => {
  const property = fc.property(histories, (history) => {
    const kept = survivors(history, Infinity);
    expect(kept).toHaveLength(Math.min(history.length, MAX_CHECKPOINTS));
    expect(kept.at(-1)).toBe(history.at(-1));
  });
  fc.assert(property, SEEDED);
});

test("over thousands of checkpoints, gaps widen with age, and none is five times as old as the next", () => {
  const property = fc.property(fc.integer({ min: 3 * MAX_CHECKPOINTS, max: 5000 }), (count) => {
    const ticks = Array.from({ length: count }, (_, index) => index * 600);
    const ages = live(ticks).map((tick) => ticks[count - 1] - tick);
    for (let index = REPLAYABLE_CHECKPOINTS; index < ages.length; index++) {
      expect(ages[index] / ages[index - 1]).toBeLessThan(5);
    }
    expect(ages[11] - ages[8]).toBeGreaterThan(ages[5] - ages[2]);
  });
  fc.assert(property, { ...SEEDED, numRuns: 30 });
});

test("checkpoints of a paused world do not push out its past", () => {
  const past = [0, 100, 200, 300, 400, 500];
  expect(new Set(live([...past, ...Array<number>(50).fill(600)]))).toEqual(new Set([...past, 600]));
});
