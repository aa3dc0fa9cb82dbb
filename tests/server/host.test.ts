/** Pacing and the packing of frames, without a room. */
import { expect, onTestFinished, test, vi } from "vitest";
import { Cadence } from "../../server/host/cadence.ts";
import { foundWorld } from "../../server/host/founding.ts";
import type { HostedWorld } from "../../server/host/hosted-world.ts";
import { Pace } from "../../server/host/pace.ts";
import type { Frame } from "../../server/host/thread-protocol.ts";
import type { Audience } from "../../server/host/world-clock.ts";
import { STOPPING } from "../../server/host/world-registry.ts";
import { WORLD_WORKER } from "../../server/host/world-thread.ts";
import { SERVER_LIMITS } from "../../server/limits.ts";
import type { Census } from "../../shared/protocol/census.ts";
import { applyHistoryChange, historyChange } from "../../shared/protocol/history.ts";
import { findPreset } from "../../shared/protocol/rules.ts";

/** It runs from source, as in development. */
async function hostSmallWorld(): Promise<HostedWorld> {
  const context = {
    limits: SERVER_LIMITS,
    workerEntry: WORLD_WORKER,
    threads: new Set<never>(),
    store: null,
    operatorKeyHash: null,
    ownPublicWorlds: false,
  };
  const recipe = { preset: findPreset("blank"), seed: 7, rules: { "world.side": 64, "start.rabbit": 20 } };
  const { world } = await foundWorld({ origin: { recipe }, name: "Test", visibility: "private" }, context);
  onTestFinished(() => world.close(STOPPING, { tell: false, checkpoint: false }));
  return world;
}

test("ticks that do not fit in the budget are dropped, and a still world packs only what is newly viewed", async () => {
  const world = await hostSmallWorld();
  expect((await world.advance({ ticks: 16, budgetMs: 0, view: { chunks: [0], selections: [] } })).tick).toBe(1);
  const { tick, frame } = await world.advance({ ticks: 0, budgetMs: 0, view: { chunks: [0, 3], selections: [] } });
  expect(tick).toBe(1);
  expect(frame?.overviewGround.size).toBe(0);
  const packed = (["ground", "grass", "animals", "plants"] as const).map((name) => [name, [...frame![name].keys()]]);
  expect(Object.fromEntries(packed)).toEqual({ ground: [3], grass: [], animals: [3], plants: [3] });
});

test("a room that empties and fills again within one beat is next shown the whole world, not a change", async () => {
  const { clock } = await hostSmallWorld();
  const frames: Frame[] = [];
  let beats = 0;
  const refill = (): void => [null, room].forEach((audience) => clock.setAudience(audience));
  const room: Audience = {
    prepare() {
      if (++beats === 2) queueMicrotask(refill);
      return { view: { chunks: [], selections: [] }, show: (frame) => frames.push(frame) };
    },
  };
  clock.setAudience(room);
  await vi.waitUntil(() => frames.length >= 2, { timeout: 60_000 });
  expect(frames[1].history?.added[0].day).toBe(0);
});

test("each speed asks for its ticks, and each step for one", () => {
  const pace = new Pace({ paused: false, speed: 1 });
  expect(pace.takeTicks()).toBe(1);
  pace.obey({ type: "step" });
  pace.obey({ type: "step" });
  expect([pace.takeTicks(), pace.takeTicks(), pace.takeTicks()]).toEqual([1, 1, 0]);
  pace.obey({ type: "speed", speed: 16 });
  expect(pace.takeTicks()).toBe(16);
  pace.obey({ type: "pause" });
  expect(pace.takeTicks()).toBe(0);
  pace.obey({ type: "resume" });
  expect(pace.takeTicks()).toBe(16);
});

test("a slow part waits for its period, unless it is hurried", () => {
  const cadence = new Cadence(1000, 300);
  const isPackedAfterChange = (nowMs: number, hurried = false): boolean => {
    cadence.noteChange();
    if (hurried) cadence.hurry();
    return cadence.takeTurn(nowMs);
  };
  expect([0, 100, 1000].map((nowMs) => isPackedAfterChange(nowMs))).toEqual([true, false, true]);
  expect([1100, 1200].map((nowMs) => isPackedAfterChange(nowMs, true))).toEqual([true, false]);
  expect([cadence.takeTurn(1400), cadence.takeTurn(9000)]).toEqual([true, false]);
});

test("a thinned history travels as its changes", () => {
  const days = (...numbers: number[]): Census[] => numbers.map((day) => ({ day }) as Census);
  const [known, current] = [days(0, 1, 2, 3), days(0, 2, 4, 5)];
  const change = historyChange(known, current);
  expect(change).toEqual({ droppedDays: [1, 3], added: days(4, 5) });
  expect(applyHistoryChange(known, change!)).toEqual(current);
  expect(historyChange(current, current)).toBeNull();
});
