import { join } from "node:path";
import { projects, root } from "../../workspace.mjs";
import { run, runPnpm } from "./run.js";
import { write } from "./scratch.js";

/** The path of each package's tarball, by the package's name. */
export type Tarballs = Record<string, string>;

/** Packs every package as it would be published. */
export async function packAll(destination: string): Promise<Tarballs> {
  const tarballs: Tarballs = {};
  for (const { name, folder } of projects) {
    const tarball = join(destination, `${folder.replace("/", "-")}.tgz`);
    await runPnpm(["pack", "--out", tarball], { cwd: join(root, folder) });
    tarballs[name] = tarball;
  }
  return tarballs;
}

const NO_COMPILER = { CC: "false", CXX: "false", MAKE: "false" };
const QUIET = ["--no-audit", "--no-fund", "--prefer-offline"];

/** Makes a project as the README says: `npm run pack`, then the one command that it prints. */
export async function packAndInstall(project: string, name: string, args: string[] = []) {
  write(join(project, "package.json"), { private: true });
  const out = join(project, "our packages");
  const install = await run("npm", ["run", "--silent", "pack", "--", name, "--out", out]);
  const script = `${install.trim()} "$@"`;
  await run("sh", ["-c", script, "sh", ...QUIET, ...args], { cwd: project, env: NO_COMPILER });
}

/** Runs `npm install` so that it fails if anything needs a compiler. */
export async function npmInstall(project: string, args: string[] = []): Promise<void> {
  await run("npm", ["install", ...QUIET, ...args], { cwd: project, env: NO_COMPILER });
}

/** Makes a project with only `names`. Other tarballs are installed only if these ask for them. */
export async function installTarballs(project: string, names: string[], tarballs: Tarballs) {
  const specs = (wanted: string[]) =>
    Object.fromEntries(wanted.map((name) => [name, `file:${tarballs[name]}`]));
  write(join(project, "package.json"), {
    private: true,
    dependencies: specs(names),
    overrides: specs(Object.keys(tarballs)),
  });
  await npmInstall(project);
}
