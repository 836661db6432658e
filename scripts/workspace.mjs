// Set-up for a machine that has only Node and npm.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

/** The folder of every package and app, relative to the root. */
export const projects = ["packages", "apps"].flatMap((group) =>
  readdirSync(join(root, group))
    .map((name) => join(group, name))
    .filter((project) => existsSync(join(root, project, "package.json"))),
);

/**
 * Runs the pinned pnpm through npx, and exits with its code if it fails.
 * @param {string[]} args
 * @param {import("node:child_process").StdioOptions} stdio
 */
export function pnpm(args, stdio = "inherit") {
  const { status, error } = spawnSync(
    "npx",
    ["--yes", "--prefer-offline", packageManager, ...args],
    {
      cwd: root,
      stdio,
      env: { ...process.env, TURBO_TELEMETRY_DISABLED: "1", TURBO_NO_UPDATE_NOTIFIER: "1" },
    },
  );
  if (error) console.error(`Could not run npx: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/** Installs and builds, skipping whichever is up to date. */
export function setUp() {
  const manifests = ["pnpm-lock.yaml", ...[".", ...projects].map((at) => join(at, "package.json"))];
  const sources = projects.flatMap((at) => [join(at, "src"), join(at, "tsup.config.ts")]);
  const outputs = projects.map((at) => join(at, "dist"));
  runIfChanged("install", manifests, ["install", "--frozen-lockfile"]);
  runIfChanged(
    "build",
    [...manifests, "tsup.base.ts", "tsconfig.base.json", ...sources, ...outputs],
    ["exec", "turbo", "run", "build", "--output-logs=errors-only"],
  );
}

/**
 * @param {string} step
 * @param {string[]} paths
 * @param {string[]} args
 */
function runIfChanged(step, paths, args) {
  const stamp = join(root, "node_modules", `.elbowroom-${step}`);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === fingerprint(paths)) return;
  // Standard input and output belong to the command that follows.
  pnpm(args, ["ignore", 2, 2]);
  writeFileSync(stamp, fingerprint(paths));
}

/** @param {string[]} paths */
function fingerprint(paths) {
  const hash = createHash("sha256");
  /** @param {string} path */
  const add = (path) => {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats?.isDirectory()) for (const name of readdirSync(path)) add(join(path, name));
    else hash.update(`${path}:${stats?.size}:${stats?.mtimeMs}\n`);
  };
  for (const path of paths) add(join(root, path));
  return hash.digest("hex");
}
