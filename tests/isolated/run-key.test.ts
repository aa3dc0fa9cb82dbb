import { expect, test, vi } from "vitest";
import { keyOf } from "../../server/lab/runs/spec.ts";
import { TINY } from "../server/lab/samples.ts";

test("a run's key follows the engine's version", async () => {
  const spec = { preset: TINY, seed: 1, days: 5 };
  vi.resetModules();
  vi.doMock("../../shared/sim/index.ts", () => ({ RULES_VERSION: 999 }));
  const upgraded = await import("../../server/lab/runs/spec.ts");
  expect(upgraded.keyOf(spec)).not.toBe(keyOf(spec));
});
