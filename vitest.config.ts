import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.{ts,tsx}"],
    // Generous, because no test may depend on the speed of the machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
