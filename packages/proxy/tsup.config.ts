import { library } from "../../tsup.base.js";

// The shims give CommonJS `import.meta.url`, by which the worker's file is found.
export default { ...library(["src/index.ts", "src/proxy-worker.ts"]), shims: true };
