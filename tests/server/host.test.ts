/** Pacing, the act log and the packing of frames, without a room. */
import { expect, onTestFinished, test } from "vitest";
import { Actor } from "../../server/host/actor.ts";
import { Cadence } from "../../server/host/cadence.ts";
import { HostedWorld } from "../../server/host/hosted-world.ts";
import { Pace } from "../../server/host/pace.ts";
import { WORLD_WORKER } from "../../server/host/world-thread.ts";
import { SERVER_LIMITS, type ServerLimits } from "../../server/limits.ts";
import type { Census } from "../../shared/protocol/census.ts";
import { applyHistoryChange, historyChange } from "../../shared/protocol/history.ts";
import { findPreset } from "../../shared/protocol/rules.ts";
import { applyAct, createWorld, hashWorld, loadWorld, step } from "../../shared/sim/index.ts";
import { ADD_RABBITS, BUILT_WORKER } from "../support/server-harness.ts";

const RECIPE = { preset: findPreset("blank"), seed: 7, rules: { "world.side": 64, "start.rabbit": 20 } };
const NO_VIEWERS = { budgetMs: Infinity, chunks: [], selections: [] };

async function host(limits: Partial<ServerLimits> = {}, workerEntry = BUILT_WORKER): Promise<HostedWorld> {
  const settings = { limits: { ...SERVER_LIMITS, ...limits }, workerEntry };
  const world = await HostedWorld.create("Test", RECIPE, settings);
  onTestFinished(() => world.end("The test is over."));
  return world;
}

test("replaying the act log gives the same world, whatever was viewed, refused or dozed through", async () => {
  const world = await host();
  const ada = new Actor("ada", "Ada");
  const requests = [
    world.advance({ ...NO_VIEWERS, ticks: 7, chunks: [0, 1], selections: [{ type: "ground", x: 1, y: 1 }] }),
    world.act(ADD_RABBITS, ada),
    world.act({ ...ADD_RABBITS, x: 999 }, ada),
    world.advance({ ...NO_VIEWERS, ticks: 30 }),
  ];
  world.doze();
  requests.push(world.act({ power: "add", target: "water", x: 40, y: 40, radius: 5 }, ada));
  requests.push(world.advance({ ...NO_VIEWERS, ticks: 13 }));
  expect((await Promise.allSettled(requests)).filter(({ status }) => status === "rejected")).toHaveLength(1);
  expect(world.log.acts).toMatchObject([
    { tick: 7, player: "ada" },
    { tick: 37, player: "ada" },
  ]);

  const replay = createWorld(RECIPE);
  for (const { tick, player: _player, ...act } of world.log.acts) {
    while (replay.tick < tick) step(replay);
    applyAct(replay, act);
  }
  while (replay.tick < 50) step(replay);
  expect(hashWorld(loadWorld(await world.save()))).toBe(hashWorld(replay));
});

test("the act log and the queue of requests are bounded", async () => {
  const world = await host({ loggedActsPerWorld: 2, queuedRequestsPerWorld: 3 });
  const actor = new Actor("ada", "Ada");
  const outcomes = await Promise.allSettled([1, 2, 3, 4].map((count) => world.act({ ...ADD_RABBITS, count }, actor)));
  expect(outcomes[3]).toMatchObject({ reason: { message: expect.stringMatching(/still busy/) } });
  expect(world.log.acts.map(({ count }) => count)).toEqual([2, 3]);
});

test("ticks that do not fit in the budget are dropped, and a still world packs only what is newly viewed", async () => {
  // This one runs from source, as in development.
  const world = await host({}, WORLD_WORKER);
  expect((await world.advance({ ...NO_VIEWERS, ticks: 16, budgetMs: 0, chunks: [0] })).tick).toBe(1);
  const { tick, chunks, overviewGround } = await world.advance({ ...NO_VIEWERS, ticks: 0, chunks: [0, 3] });
  expect(tick).toBe(1);
  expect(overviewGround.size).toBe(0);
  for (const part of Object.values(chunks)) expect([...part.keys()]).toEqual([3]);
});

test("each speed asks for its ticks, and each step for one", () => {
  const pace = new Pace();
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
