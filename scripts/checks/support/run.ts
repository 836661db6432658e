import { execFile } from "node:child_process";
import { accessSync, constants } from "node:fs";
import { delimiter, join } from "node:path";
import { npxPnpm, root } from "../../workspace.mjs";

// What npm, pnpm and vitest set for us would lead a child back to the checkout's dependencies.
const OURS =
  /^(NODE_PATH|NODE_ENV|INIT_CWD|VITEST.*|npm_(package_.*|lifecycle_.*|execpath|command|config_(user_agent|local_prefix|package|call|yes)))$/;

const folders = (process.env.PATH ?? "").split(delimiter);
const usersEnv = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !OURS.test(name))),
  PATH: folders.filter((folder) => !folder.includes("node_modules")).join(delimiter),
};

/** Where a program runs, and what is added to its environment. */
export interface RunOptions {
  readonly cwd?: string;
  readonly env?: Record<string, string>;
}

/** Runs a program as from a user's shell. Gives its stdout, or rejects with all that it printed. */
export function run(command: string, args: string[], options: RunOptions = {}): Promise<string> {
  const { cwd = root, env } = options;
  return new Promise((resolve, reject) => {
    const settings = { cwd, env: { ...usersEnv, ...env }, maxBuffer: 2 ** 26 };
    const child = execFile(command, args, settings, (error, stdout) => {
      if (error) reject(new Error(`${error.message}\n${stdout}`));
      else resolve(stdout);
    });
    child.stdin?.end();
  });
}

/** Runs the pinned pnpm. */
export function runPnpm(args: string[], options?: RunOptions): Promise<string> {
  return run("npx", [...npxPnpm, ...args], options);
}

/** The path of one of the tools in this folder's package.json. */
export function tool(name: string): string {
  return join(root, "scripts/checks/node_modules/.bin", name);
}

/** The full path of the first of these programs that is on the PATH. */
export function findProgram(...names: string[]): string | undefined {
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return candidates.find((path) => {
    try {
      accessSync(path, constants.X_OK);
      return true;
    } catch {
      return false;
    }
  });
}
