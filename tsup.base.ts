import { defineConfig } from "tsup";

/** The build that every library package shares: ESM and CJS, each with its types. */
export function library(entry: string[]) {
  return defineConfig({
    entry,
    format: ["esm", "cjs"],
    target: "es2022",
    clean: true,
    // tsup sets `baseUrl`, which TypeScript 6 deprecates. Checking is left to `npm run typecheck`.
    dts: { compilerOptions: { ignoreDeprecations: "6.0", noCheck: true } },
  });
}
