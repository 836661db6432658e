import { defineConfig } from "tsup";

export default defineConfig({
  entry: {
    cli: "src/cli.ts",
    // Agents run or import these by their paths.
    hook: "src/hooks/main.ts",
    "opencode-plugin": "src/hooks/opencode-plugin.ts",
    "pi-extension": "src/hooks/pi-extension.ts",
  },
  format: "esm",
  target: "node20",
  clean: true,
});
