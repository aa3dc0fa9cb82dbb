/** The watch-only world behind the front page. */
import { expect, onTestFinished, test } from "vitest";
import { Backdrop } from "../../server/host/backdrop.ts";
import { STOPPING } from "../../server/host/world-registry.ts";
import { SERVER_LIMITS } from "../../server/limits.ts";
import {
  ADD_RABBITS,
  record,
  refusalOf,
  SHRUNKEN_WORKER,
  TestServer,
  ticksPass,
  until,
} from "../support/server-harness.ts";

test("watchers share one running valley, cannot touch it, and cannot see each other", async () => {
  const server = await TestServer.forThisTest({ workerEntry: SHRUNKEN_WORKER });
  const [one, other] = await Promise.all([server.watch(), server.watch()]);
  expect(one.info).toMatchObject({ id: other.info.id, preset: "valley" });

  const refusals = record(one, "refusal");
  one.moveCursor({ x: 1, y: 1, brush: null });
  one.act(ADD_RABBITS);
  one.controlTime({ type: "pause" });
  one.rename("Ada");
  await until(() => refusals.length === 3);
  for (const refusal of refusals) expect(refusal).toMatch(/only for watching/);
  await ticksPass(other, 2);
  expect(other.players.value).toEqual([]);
  await expect(server.join(one.info.id)).rejects.toThrow(/no world/);
  expect(await refusalOf(server.get(`api/worlds/${one.info.id}`))).toMatch(/^404/);
});

test("a new watcher gets a fresh valley once a species has died out", async () => {
  const backdrop = new Backdrop({
    limits: SERVER_LIMITS,
    workerEntry: SHRUNKEN_WORKER,
    threads: new Set(),
    store: null,
    operatorKeyHash: null,
    ownPublicWorlds: false,
  });
  onTestFinished(() => backdrop.close(STOPPING));
  const first = await backdrop.forNewWatcher();
  expect(await backdrop.forNewWatcher()).toBe(first);

  first.record.counts.wolf = 0;
  const second = await backdrop.forNewWatcher();
  expect(second.record.counts.wolf).toBeGreaterThan(0);
  expect(first.isOpen).toBe(false);
});
