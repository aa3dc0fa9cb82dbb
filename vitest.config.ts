/** docs/testing.md says which tests belong in which project. */
import { availableParallelism } from "node:os";
import { defineConfig, type TestProjectInlineConfiguration as Project } from "vitest/config";
import { parseCLI } from "vitest/node";
import { BUILT_FILES, builtCode } from "./tests/support/built-code.ts";
import { LongestFirst } from "./tests/support/sequencer.ts";

const ENGINE_TESTS = ["tests/shared/**/*.test.ts", "tests/ecology.test.ts", "tests/client/world/director.test.ts"];
const SERVER_TESTS = ["tests/server/**/*.test.ts", "tests/client/net/{link,reconnection}.test.ts"];
const ALONE_TESTS = ["tests/server/**/*.alone.test.ts"];
const CLIENT_TESTS = ["tests/client/{ui,world}/**/*.test.{ts,tsx}"];
const BROWSER_TESTS = ["tests/e2e/**/*.test.{ts,tsx}"];
const { filter, options } = parseCLI(["vitest", ...process.argv.slice(2)], { allowUnknownOptions: true });
/** A project would otherwise take this file's count over the command line's. */
const workers = (fewest: number): number | string => options.maxWorkers ?? Math.max(fewest, availableParallelism() - 1);
/** Many tests wait on a server's clock, so four at once pay off even on two cores. */
const WORKERS = workers(4);

/**
 * Software WebGL takes every core in bursts and idles between them. So browser files run one at a time, after the tests
 * that have clocks. In a whole run the engine's tests, which have none, fill the gaps.
 */
const LAST = { sequence: { groupOrder: 1 }, maxWorkers: workers(2) };
const isWholeRun = filter.length === 0 && !options.project;
const browserTurn = isWholeRun
  ? { ...LAST, include: ["tests/e2e/in-turn.ts"] }
  : { ...LAST, include: BROWSER_TESTS, maxWorkers: 1 };
const engineTurn = isWholeRun
  ? { ...LAST, setupFiles: ["tests/support/give-way.ts"], testTimeout: 600_000, hookTimeout: 600_000 }
  : {};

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
    sequence: { sequencer: LongestFirst },
    projects: [
      // Most share their processes, as loading the server's libraries takes longer than most tests do.
      onTheBuild({ name: "server", include: SERVER_TESTS, exclude: ALONE_TESTS, isolate: false }),
      onTheBuild({ name: "server-alone", include: ALONE_TESTS }),
      {
        extends: true,
        test: {
          name: "isolated",
          include: ["tests/**/*.test.{ts,tsx}"],
          exclude: [...ENGINE_TESTS, ...SERVER_TESTS, ...CLIENT_TESTS, ...BROWSER_TESTS],
        },
      },
      { extends: true, test: { name: "client", include: CLIENT_TESTS, exclude: ENGINE_TESTS, isolate: false } },
      onTheBuild({ name: "browser", isolate: false, ...browserTurn }),
      onTheBuild({ name: "engine", include: ENGINE_TESTS, isolate: false, ...engineTurn }),
    ],
  },
});
