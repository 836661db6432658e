// The workspace, as seen from a machine that has only Node and npm.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/**
 * @typedef {object} Manifest
 * @property {string} name
 * @property {string} version
 * @property {string} [packageManager]
 * @property {Record<string, string>} [scripts]
 * @property {Record<string, unknown>} [exports]
 * @property {Record<string, string>} [dependencies]
 * @property {Record<string, string>} [devDependencies]
 * @property {Record<string, string>} [peerDependencies]
 */

/**
 * @param {string} folder
 * @returns {Manifest}
 */
export function readManifest(folder) {
  return JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
}

/** Every package and app that is published. `folder` is relative to the root. */
export const projects = ["packages", "apps"]
  .flatMap((group) => readdirSync(join(root, group)).map((name) => `${group}/${name}`))
  .filter((folder) => existsSync(join(root, folder, "package.json")))
  .map((folder) => ({ folder, ...readManifest(join(root, folder)) }));

/** The arguments with which npx runs the pinned pnpm, so that nothing is installed globally. */
export const npxPnpm = ["--yes", "--prefer-offline", `${readManifest(root).packageManager}`];

/**
 * Runs pnpm in the root, and exits with its code if it fails.
 * @param {string[]} args
 * @param {import("node:child_process").StdioOptions} stdio
 */
export function pnpm(args, stdio = "inherit") {
  const env = { ...process.env, TURBO_TELEMETRY_DISABLED: "1", TURBO_NO_UPDATE_NOTIFIER: "1" };
  const { status, error } = spawnSync("npx", [...npxPnpm, ...args], { cwd: root, stdio, env });
  if (error) console.error(`Could not run npx: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}
