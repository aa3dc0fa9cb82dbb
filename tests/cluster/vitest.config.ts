/** `npm run test:cluster`. It needs PostgreSQL and Redis, so it is no part of `npm test`. */
import { defineConfig } from "vitest/config";
import { BUILT_FILES, builtCode } from "../support/built-code.ts";

export default defineConfig({
  plugins: [builtCode()],
  test: {
    include: ["tests/cluster/*.check.ts"],
    globalSetup: "tests/support/built-code.ts",
    server: { deps: { external: [BUILT_FILES] } },
    // Generous, because no test may depend on the speed of the machine.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    // Most of their time goes on waiting for leases.
    maxWorkers: 2,
    env: { WILDMERE_LOG: "warn" },
  },
});
