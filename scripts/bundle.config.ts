import { defineConfig, type Options } from "tsup";
import app from "../apps/elbowroom/tsup.config.js";

/** The app with the workspace's packages inside it. The root tsconfig leads to their source. */
export default defineConfig({
  ...(app as Options),
  entry: ["apps/elbowroom/src/cli.ts"],
  tsconfig: "tsconfig.json",
  noExternal: [/^@elbowroom\//],
});
