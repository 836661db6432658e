import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const packages = fileURLToPath(new URL("packages", import.meta.url));

export default defineConfig({
  resolve: {
    // Tests import packages by their public names and get the source, so they need no build.
    alias: [
      { find: /^@elbowroom\/([\w-]+)$/, replacement: `${packages}/$1/src/index.ts` },
      {
        find: /^@elbowroom\/(?!test-provider)([\w-]+)\/([\w-]+)$/,
        replacement: `${packages}/$1/src/$2.ts`,
      },
    ],
  },
  test: {
    include: ["tests/**/*.test.ts"],
    // SDKs and vocabularies take longer to load than most files take to run, so a worker loads them once.
    isolate: false,
    // The default leaves a core idle, which on two is half.
    maxWorkers: availableParallelism(),
    // Generous, because no test measures time and CI machines are small.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
