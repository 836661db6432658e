import { defineConfig, type Options } from "tsup";
import { library } from "../../tsup.base.js";

export default defineConfig({
  ...(library(["src/index.ts"]) as Options),
  // The runtime or the user's bundler picks the file behind this name.
  external: ["#late"],
  esbuildOptions(options, { format }) {
    if (format === "cjs") options.define = { ...options.define, "import.meta.url": "__filename" };
  },
});
