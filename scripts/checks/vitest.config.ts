import { defineConfig } from "vitest/config";

const TEN_MINUTES = 600_000;

export default defineConfig({
  test: {
    include: ["*.check.ts"],
    reporters: "verbose",
    // Several checks install from the registry, which can be slow with a cold cache.
    testTimeout: TEN_MINUTES,
    hookTimeout: TEN_MINUTES,
  },
});
