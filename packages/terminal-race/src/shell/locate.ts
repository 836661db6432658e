import { accessSync, constants, realpathSync, statSync } from "node:fs";
import { basename, resolve } from "node:path";
import { attempt } from "../attempt.js";
import { unexpected } from "../check.js";
import { SYSTEM_PATH } from "../defaults.js";
import { TerminalError } from "../errors.js";

export interface ShellProgram {
  path: string;
  dialect: "bash" | "sh";
}

/** Finds the shell asked for, else bash, else sh. The user's login shell plays no part. */
export function locateShell(wanted: string | undefined, searchPath = ""): ShellProgram {
  const folders = `${searchPath}:${SYSTEM_PATH}`.split(":").filter((it) => it.startsWith("/"));
  const names = wanted === undefined ? ["bash", "sh"] : [wanted];
  const path = names
    .flatMap((name) =>
      name.includes("/") ? resolve(name) : folders.map((it) => resolve(it, name)),
    )
    .find(isProgram);
  if (path) return { path, dialect: basename(realpathSync(path)).includes("bash") ? "bash" : "sh" };
  if (wanted !== undefined) throw unexpected("options.shell", "an installed shell", wanted);
  throw new TerminalError("SHELL_FAILED", "Found neither bash nor sh. Give a path as `shell`.");
}

function isProgram(path: string): boolean | undefined {
  return attempt(() => statSync(path).isFile() && accessSync(path, constants.X_OK) === undefined);
}
