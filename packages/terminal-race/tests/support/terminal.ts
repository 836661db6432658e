import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { connectTerminal, createTerminal, terminalTools } from "@elbowroom/terminal-race";
import { onTestFinished } from "vitest";
import { built } from "./build.js";

export const onLinux = process.platform === "linux";

/** Set by `tests/remote`, to run these same tests on the far side of a command. */
const VIA = process.env.TERMINAL_TESTS_VIA;
export const isRemote = VIA !== undefined;

/** Source code that makes a terminal, where these tests are to run one. */
export const makeTerminal = (options = {}) =>
  VIA
    ? `connectTerminal({ ...${JSON.stringify(options)}, command: ${VIA} })`
    : `createTerminal(${JSON.stringify(options)})`;

/** Runs `script` as a program of its own that uses the package. */
export const hostCommand = (script: string) => [
  process.execPath,
  "--input-type=module",
  "-e",
  `import { connectTerminal, createTerminal } from ${JSON.stringify(built("index.js"))}; ${script}`,
];

export const isInstalled = (program: string) =>
  process.env.PATH.split(":").some((folder) => existsSync(join(folder, program)));

export function scratchFolder(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "terminal-test-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A terminal in a folder of its own. Both end with the test. */
export function open(options = {}) {
  const folder = scratchFolder();
  const all = { cwd: folder, ...options };
  const terminal = VIA
    ? connectTerminal({ ...all, command: JSON.parse(VIA) })
    : createTerminal(all);
  onTestFinished(() => terminal.close());
  const output = async (command: string) => (await terminal.run(command)).output;
  return { terminal, folder, output };
}

/** The four tools of such a terminal, as functions. `run` also takes a bare command. */
export function openTools(options = {}, toolOptions = {}) {
  const opened = open(options);
  const [execute, read, send, kill] = terminalTools(opened.terminal, toolOptions).map(
    (tool) => tool.execute,
  );
  const run = (command, more = {}) => execute({ command, ...more });
  return { ...opened, execute, run, read, send, kill };
}

/** Keeps a command going until a file of that name is made. */
export const untilFile = (name: string) => `until [ -e ${name} ]; do sleep 0.05; done`;

/** A process that has ended but is not yet collected does not count. */
export function isAlive(pid: number): boolean {
  try {
    if (onLinux) return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "latin1"));
    return /^\s*[^Z\s]/.test(execFileSync("ps", ["-o", "stat=", "-p", `${pid}`]).toString());
  } catch {
    return false;
  }
}

export const pidsIn = (output: string) =>
  Array.from(output.matchAll(/pid (\d+)/g), ([, pid]) => Number(pid));

export const node = (script: string) => `'${process.execPath}' -e '${script}'`;

/** The ways of running that every basic promise holds for. */
export const ALL_SETUPS = [
  ["bash", {}],
  ["bash without /proc", { useProc: false }],
  ["sh", { shell: "sh" }],
] as const;
/** The far side is the same code, so elsewhere only the ending of processes is tried in every way. */
export const SETUPS = isRemote ? ALL_SETUPS.slice(0, 1) : ALL_SETUPS;
/** For what depends on the shell's language, and not on how processes are found. */
export const SHELLS = SETUPS.filter(([, options]) => !("useProc" in options));

export const farCommand = VIA ? JSON.parse(VIA) : [process.execPath, built("bin.js")];
