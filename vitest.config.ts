/** docs/testing.md says which tests belong in which project. */
import { availableParallelism } from "node:os";
import { defineConfig, type TestProjectInlineConfiguration as Project } from "vitest/config";
import { BUILT_FILES, builtCode } from "./tests/support/built-code.ts";

const ENGINE_TESTS = ["tests/shared/**/*.test.ts", "tests/ecology.test.ts", "tests/client/world/director.test.ts"];
const SERVER_TESTS = ["tests/server/**/*.test.ts", "tests/client/net/{link,reconnection}.test.ts"];
const ALONE_TESTS = ["tests/server/**/*.alone.test.ts"];
const CLIENT_TESTS = ["tests/client/{ui,world}/**/*.test.{ts,tsx}"];
const BROWSER_TESTS = ["tests/e2e/**/*.test.{ts,tsx}"];
/** Many tests wait on a server's clock, so four at once pay off even on two cores. */
const WORKERS = Math.max(4, availableParallelism() - 1);

function onTheBuild(test: Project["test"]): Project {
  return {
    extends: true,
    plugins: [builtCode()],
    test: {
      globalSetup: "tests/support/built-code.ts",
      server: { deps: { external: [BUILT_FILES] } },
      restoreMocks: true,
      unstubEnvs: true,
      ...test,
    },
  };
}

export default defineConfig({
  test: {
    // Generous, because no test may depend on the speed of the machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    env: { WILDMERE_LOG: "warn" },
    maxWorkers: WORKERS,
    projects: [
      onTheBuild({ name: "engine", include: ENGINE_TESTS, isolate: false }),
      // Most share their processes, as loading the server's libraries takes longer than most tests do.
      onTheBuild({ name: "server", include: SERVER_TESTS, exclude: ALONE_TESTS, isolate: false }),
      onTheBuild({ name: "server-alone", include: ALONE_TESTS }),
      { extends: true, test: { name: "client", include: CLIENT_TESTS, exclude: ENGINE_TESTS, isolate: false } },
      {
        extends: true,
        test: {
          name: "isolated",
          include: ["tests/**/*.test.{ts,tsx}"],
          exclude: [...ENGINE_TESTS, ...SERVER_TESTS, ...CLIENT_TESTS, ...BROWSER_TESTS],
        },
      },
      {
        extends: true,
        // Software WebGL takes every core, so these run afterwards, one file at a time.
        test: { name: "browser", include: BROWSER_TESTS, isolate: false, maxWorkers: 1, sequence: { groupOrder: 1 } },
      },
    ],
  },
});
