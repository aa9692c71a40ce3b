import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.ts"],
    setupFiles: ["tests/support/seed.ts"],
    // No test measures speed: these only end one that hangs.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
