import { mergeConfig } from "vitest/config";
import base from "../../vitest.base.js";

// The SDKs take longer to load than most files take to run, so a worker loads them once.
export default mergeConfig(base, { test: { isolate: false } });
