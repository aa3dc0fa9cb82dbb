/** A fault in one world stops that world, tells its players why, loses nothing, and leaves the others running. */
import { expect, onTestFinished, test, vi } from "vitest";
import type { ServerLimits } from "../../server/limits.ts";
import { ADD_RABBITS, refusalOf, TestServer, ticksPass, until } from "../support/server-harness.ts";

const workerEntry = new URL("fixtures/faulty-worker.mjs", import.meta.url);

test.each<[string, number, string, Partial<ServerLimits>]>([
  ["a throw", 1, "its simulation hit a fault", {}],
  ["an exit", 2, "its simulation stopped unexpectedly", {}],
  ["running out of memory", 3, "it ran out of memory", { threadHeapMb: 64 }],
  ["a hang", 4, "its simulation stopped answering", { threadAnswerMs: 3000 }],
])("%s stops only its own world", async (_fault, x, reason, limits) => {
  const server = await TestServer.forThisTest({ workerEntry, limits });
  const stderr = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  onTestFinished(() => stderr.mockRestore());
  const [doomed, other] = await Promise.all([server.create(), server.create()]);
  const [victim, bystander] = await Promise.all([server.join(doomed.id), server.join(other.id)]);

  await server.act(doomed);
  expect(await refusalOf(server.act(doomed, { ...ADD_RABBITS, x }))).toMatch(new RegExp(`^410 .*${reason}`));
  await until(() => victim.status.value.type === "ended");
  expect(victim.status.value).toEqual({ type: "ended", reason: expect.stringContaining(reason) });
  const revived = await until(() => server.join(doomed.id).catch(() => null));
  expect(revived.counts.value.rabbit).toBe(3);
  expect(revived.clock.value.tick).toBeGreaterThanOrEqual(victim.clock.value.tick);

  await ticksPass(bystander, 2);
  const logged = stderr.mock.calls.map(([text]) => String(text));
  expect(logged).toEqual([expect.stringContaining(doomed.id)]);
  expect(logged[0]).not.toContain(doomed.hostKey);
});
