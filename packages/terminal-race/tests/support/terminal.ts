import { spawnSync } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createTerminal } from "@elbowroom/terminal-race";
import { onTestFinished } from "vitest";

export const onLinux = process.platform === "linux";

export const isInstalled = (program: string) =>
  spawnSync("sh", ["-c", `command -v ${program}`]).status === 0;

export function scratchFolder(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "terminal-test-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A terminal in a folder of its own. Both end with the test. */
export function open(options = {}) {
  const folder = scratchFolder();
  const terminal = createTerminal({ cwd: folder, ...options });
  onTestFinished(() => terminal.close());
  const output = async (command: string) => (await terminal.run(command)).output;
  return { terminal, folder, output };
}

/** A process that has ended but is not yet collected does not count. */
export function isAlive(pid: number): boolean {
  const { stdout } = spawnSync("ps", ["-o", "stat=", "-p", `${pid}`], { encoding: "utf8" });
  return /^\s*[^Z\s]/.test(stdout);
}

export const pidsIn = (output: string) =>
  Array.from(output.matchAll(/pid (\d+)/g), ([, pid]) => Number(pid));

export const node = (script: string) => `'${process.execPath}' -e '${script}'`;

/** The ways of running that every basic promise holds for. */
export const SETUPS = [
  ["bash", {}],
  ["bash without /proc", { useProc: false }],
  ["sh", { shell: "sh" }],
] as const;
