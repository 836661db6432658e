// npm installs a git URL from the root package.json and does not understand `workspace:`. So this
// builds the app to dist/, with the workspace's packages inside it.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { root } from "./workspace.mjs";

/**
 * @param {string} command
 * @param {string[]} args
 */
function run(command, args) {
  const { status } = spawnSync(command, args, { cwd: root, stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

// pnpm runs this too, when it sets up the workspace, which has no use for the bundle.
if (!process.env.npm_config_user_agent?.startsWith("pnpm/")) {
  const tsup = join(root, "node_modules/tsup/dist/cli-default.js");
  // With --global or --omit=dev, npm leaves the build tools out.
  if (!existsSync(tsup)) {
    run("npm", [
      "install",
      "--global=false",
      `--prefix=${root}`,
      "--include=dev",
      "--ignore-scripts",
    ]);
  }
  run(process.execPath, [tsup, "--config", "scripts/bundle.config.ts", "--silent"]);
}
