import { mergeConfig } from "vitest/config";
import base from "../../vitest.base.js";

// These tests mostly wait for shells, so more can run at once than there are cores.
export default mergeConfig(base, {
  test: { maxWorkers: 4, globalSetup: "tests/support/build.ts" },
});
