import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../../../scripts/workspace.mjs";
import versions from "./versions.json" with { type: "json" };

/** Several checkouts can share one folder. */
export const AGENTS_FOLDER = process.env.AGENTS_FOLDER ?? join(root, "node_modules/.cache/agents");

/** Where an agent's pinned version is installed. None is ever taken from the PATH. */
export const folderOf = (name) => join(AGENTS_FOLDER, `${name}-${versions[name].version}`);

/** An install script runs only by `isolated`, where it has no network. */
export function install(name, isolated) {
  const folder = folderOf(name);
  const done = join(folder, "installed");
  if (existsSync(done)) return;
  const { package: packageName, version, postinstall } = versions[name];
  console.error(`Installing ${packageName} ${version}`);
  mkdirSync(folder, { recursive: true });
  const manifest = { private: true, dependencies: { [packageName]: version } };
  writeFileSync(join(folder, "package.json"), JSON.stringify(manifest));
  const quietly = ["--no-audit", "--no-fund", "--loglevel=error"];
  execFileSync("npm", ["install", "--prefix", folder, "--ignore-scripts", ...quietly], {
    cwd: folder,
    stdio: "inherit",
  });
  const script = postinstall && join(folder, "node_modules", packageName, postinstall);
  if (script && isolated(["env", `HOME=${folder}`, process.execPath, script]) !== 0) {
    throw new Error(`${script} failed.`);
  }
  writeFileSync(done, "");
}
