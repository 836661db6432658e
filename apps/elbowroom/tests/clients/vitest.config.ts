import { defineConfig } from "vitest/config";

export default defineConfig({
  cacheDir: "../../node_modules/.vite",
  test: {
    include: ["*.client.ts"],
    fileParallelism: false,
    testTimeout: 900_000,
    reporters: "verbose",
  },
});
