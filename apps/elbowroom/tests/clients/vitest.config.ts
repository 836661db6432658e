import { defineConfig } from "vitest/config";

export default defineConfig({
  cacheDir: "../../node_modules/.vite",
  test: {
    include: ["*.client.ts"],
    fileParallelism: false,
    testTimeout: 1_800_000,
    reporters: "verbose",
  },
});
