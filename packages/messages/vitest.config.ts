import { mergeConfig } from "vitest/config";
import base from "../../vitest.base.js";

// The SDKs and the compiler take longer to load than most files take to run.
export default mergeConfig(base, { test: { isolate: false } });
