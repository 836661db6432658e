import { mergeConfig } from "vitest/config";
import base from "../../vitest.base.js";

// These tests often wait for a child process, so more can run at once than there are cores.
export default mergeConfig(base, { test: { maxWorkers: Math.max(3, base.test.maxWorkers) } });
