/** `npm run test:package`. It installs from the registry's cache, so it is no part of `npm test`. */
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/package/*.check.ts"],
    // Generous, because no test may depend on the speed of the machine.
    testTimeout: 120_000,
    hookTimeout: 600_000,
    env: { WILDMERE_LOG: "warn" },
  },
});
