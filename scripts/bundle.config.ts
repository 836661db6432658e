import { defineConfig, type Options } from "tsup";
import app from "../apps/elbowroom/tsup.config.js";

const appEntries = Object.entries((app as Options).entry ?? {});

/** The app with the workspace's packages inside it. The root tsconfig leads to their source. */
export default defineConfig({
  ...(app as Options),
  entry: {
    ...Object.fromEntries(appEntries.map(([name, path]) => [name, `apps/elbowroom/${path}`])),
    "proxy-worker": "packages/proxy/src/proxy-worker.ts",
  },
  tsconfig: "tsconfig.json",
  noExternal: [/^@elbowroom\//],
});
