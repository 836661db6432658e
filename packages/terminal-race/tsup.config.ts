import type { Options } from "tsup";
import { library } from "../../tsup.base.js";

export default {
  ...library(["src/index.ts", "src/tools.ts", "src/bin.ts"]),
  // secretlint is an ES module only, which not every Node can `require`: CommonJS gets a copy.
  noExternal: [/^@secretlint\//],
  esbuildOptions(options, { format }) {
    if (format === "esm") options.external = ["@secretlint/*"];
    // CommonJS uses __filename in its place.
    options.logOverride = { "empty-import-meta": "silent" };
  },
} satisfies Options;
