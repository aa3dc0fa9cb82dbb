/** The valley that is kept ready for Play. */
import { expect, onTestFinished, test } from "vitest";
import { SpareValley } from "../../server/host/spare-valley.ts";
import type { WorldThread } from "../../server/host/world-thread.ts";
import { SERVER_LIMITS, type ServerLimits } from "../../server/limits.ts";
import { parseWorldRequest } from "../../shared/protocol/http.ts";
import { SHRUNKEN_WORKER, TestServer, ticksPass, until } from "../support/server-harness.ts";

const PLAY = { preset: "valley" };

function prepareSpare(limits: Partial<ServerLimits> = {}): { spare: SpareValley; threads: Set<WorldThread> } {
  const threads = new Set<WorldThread>();
  const spare = new SpareValley({ limits: { ...SERVER_LIMITS, ...limits }, workerEntry: SHRUNKEN_WORKER, threads });
  onTestFinished(() => spare.close());
  spare.prepare();
  return { spare, threads };
}

test("there is one, for the first who chooses neither a seed, nor rules, nor another preset", async () => {
  const { spare, threads } = prepareSpare();
  spare.prepare();
  expect(threads.size).toBe(1);
  const requests = [{ ...PLAY, seed: 0 }, { ...PLAY, rules: { genetics: "off" } }, { preset: "meadow" }, PLAY, PLAY];
  const taken = await Promise.all(requests.map((request) => spare.takeFor(parseWorldRequest(request))));
  taken[3]?.thread.stop();
  expect(taken.map((ready) => ready?.description.tick)).toEqual([undefined, undefined, undefined, 0, undefined]);
});

test("it gives its thread up when nobody comes, and takes none where threads are short", async () => {
  const { spare, threads } = prepareSpare({ spareValleyMs: 1 });
  await until(() => threads.size === 0);
  expect(await spare.takeFor(parseWorldRequest(PLAY))).toBeNull();
  expect(prepareSpare({ awakeWorlds: 1 }).threads.size).toBe(0);
});

test("it becomes a world like any other, with the name that was asked for", async () => {
  const server = await TestServer.forThisTest({ workerEntry: SHRUNKEN_WORKER });
  await server.watch();
  const { id } = await server.create({ ...PLAY, name: "Mine" });
  expect(await server.summary(id)).toMatchObject({ name: "Mine", preset: "valley", tick: 0 });
  await ticksPass(await server.join(id), 1);
});
