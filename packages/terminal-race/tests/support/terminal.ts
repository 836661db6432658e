import { spawnSync } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { connectTerminal, createTerminal, terminalTools } from "@elbowroom/terminal-race";
import { onTestFinished } from "vitest";

export const onLinux = process.platform === "linux";

/** Set by `tests/remote`, to run these same tests on the far side of a command. */
const VIA = process.env.TERMINAL_TESTS_VIA;
export const isRemote = VIA !== undefined;

export const sourceFile = (name: string) =>
  fileURLToPath(new URL(`../../src/${name}`, import.meta.url));
export const TSX = [process.execPath, "--import", createRequire(import.meta.url).resolve("tsx")];

/** Source code that makes a terminal, where these tests are to run one. */
export const makeTerminal = (options = {}) =>
  VIA
    ? `connectTerminal({ ...${JSON.stringify(options)}, command: ${VIA} })`
    : `createTerminal(${JSON.stringify(options)})`;

/** Runs `script` as a program of its own that uses the package. */
export const hostCommand = (script: string) => [
  ...TSX,
  "--input-type=module",
  "-e",
  `import { connectTerminal, createTerminal } from ${JSON.stringify(sourceFile("index.ts"))}; ${script}`,
];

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
  const { stdout } = spawnSync("ps", ["-o", "stat=", "-p", `${pid}`], { encoding: "utf8" });
  return /^\s*[^Z\s]/.test(stdout);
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

export const farCommand = VIA ? JSON.parse(VIA) : [...TSX, sourceFile("bin.ts")];
