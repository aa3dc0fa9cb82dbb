import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const BROWSER_TESTS = "tests/e2e/**/*.test.{ts,tsx}";
const ENGINE_TESTS = ["tests/shared/**/*.test.ts", "tests/ecology.test.ts"];
/** Many tests wait on a server's clock, so three at once pay off even on two cores. */
const WORKERS = Math.max(3, availableParallelism() - 1);

export default defineConfig({
  test: {
    // Generous, because no test may depend on the speed of the machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    env: { WILDMERE_LOG: "warn" },
    projects: [
      {
        extends: true,
        // Vitest turns each import into a getter, which halves the engine's speed. So Node loads the engine itself.
        test: {
          name: "engine",
          include: ENGINE_TESTS,
          execArgv: ["--import", "tsx"],
          server: { deps: { external: [/\/shared\/(content|protocol|sim)\/(?!.*\.test\.ts$)/] } },
          isolate: false,
          maxWorkers: WORKERS,
        },
      },
      {
        extends: true,
        test: {
          name: "node",
          include: ["tests/**/*.test.{ts,tsx}"],
          exclude: [BROWSER_TESTS, ...ENGINE_TESTS],
          maxWorkers: WORKERS,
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
