import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const BROWSER_TESTS = "tests/e2e/**/*.test.{ts,tsx}";

export default defineConfig({
  test: {
    // Generous, because no test may depend on the speed of the machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    env: { WILDMERE_LOG: "warn" },
    projects: [
      {
        extends: true,
        // These often wait on a server's clock, so two at once pay off even on two cores.
        test: {
          name: "node",
          include: ["tests/**/*.test.{ts,tsx}"],
          exclude: [BROWSER_TESTS],
          maxWorkers: Math.max(2, availableParallelism() - 1),
        },
      },
      {
        extends: true,
        // Software WebGL takes every core, so these run afterwards, one file at a time.
        test: { name: "browser", include: [BROWSER_TESTS], maxWorkers: 1, sequence: { groupOrder: 1 } },
      },
    ],
  },
});
