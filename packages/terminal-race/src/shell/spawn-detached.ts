import { type ChildProcess, type IOType, spawn } from "node:child_process";
import { closeSync, openSync } from "node:fs";
import type { Socket } from "node:net";
import { TerminalError } from "../errors.js";
import { openMasters } from "./pty.js";

export type PipedProcess = ChildProcess & { stdin: Socket; stdout: Socket };

/** Starts a process in a session of its own. It does not hold Node open until `ref` is called. */
export function spawnDetached(path: string, args: string[], env: NodeJS.ProcessEnv): PipedProcess {
  const stdio: (IOType | number)[] = ["pipe", "pipe", "ignore"];
  let nothing: number | undefined;
  try {
    nothing = openSync("/dev/null", "r");
    // A child that held another command's terminal would keep it from ever being freed.
    for (const fd of openMasters) {
      while (stdio.length < fd) stdio.push("ignore");
      stdio[fd] = nothing;
    }
    const child = spawn(path, args, { cwd: "/", env, stdio, detached: true }) as PipedProcess;
    child.on("error", () => {}).unref();
    if (child.pid === undefined) throw new Error(`the system refused to run ${path}`);
    for (const pipe of [child.stdin, child.stdout]) pipe.on("error", () => {}).unref();
    return child;
  } catch (cause) {
    const message = `Could not start ${path}: ${(cause as Error).message}.`;
    throw new TerminalError("SHELL_FAILED", message, { cause });
  } finally {
    if (nothing !== undefined) closeSync(nothing);
  }
}
