import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pnpm, projects, root } from "./workspace.mjs";

/** @param {string} name */
const inEachProject = (name) => projects.map(({ folder }) => join(folder, name));

const manifests = [
  "pnpm-lock.yaml",
  "pnpm-workspace.yaml",
  "package.json",
  ...inEachProject("package.json"),
];

/** Installs and builds, skipping whichever is up to date. */
export function setUp({ withChecks = true } = {}) {
  const install = ["install", "--frozen-lockfile", "--config.confirm-modules-purge=false"];
  // npm writes this file, and the packages that it puts beside it are not those of the lock file.
  const installed = [...manifests, "node_modules/.package-lock.json"];
  if (withChecks) runIfChanged("install", installed, install);
  else if (!isCurrent("install", installed)) {
    runIfChanged("install-to-run", installed, [...install, "--filter=!@elbowroom/checks"]);
  }
  const built = ["src", "dist", "tsup.config.ts"].flatMap(inEachProject);
  runIfChanged(
    "build",
    [...manifests, "tsup.base.ts", "tsconfig.base.json", ...built],
    ["exec", "turbo", "run", "build", "--output-logs=errors-only"],
  );
}

/** @param {string} step */
const stampOf = (step) => join(root, "node_modules", `.elbowroom-${step}`);

/**
 * @param {string} step
 * @param {string[]} paths
 */
function isCurrent(step, paths) {
  return existsSync(stampOf(step)) && readFileSync(stampOf(step), "utf8") === fingerprint(paths);
}

/**
 * @param {string} step
 * @param {string[]} paths
 * @param {string[]} args
 */
function runIfChanged(step, paths, args) {
  if (isCurrent(step, paths)) return;
  // Standard input and output belong to the command that follows.
  pnpm(args, ["ignore", 2, 2]);
  writeFileSync(stampOf(step), fingerprint(paths));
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
