import { statSync } from "node:fs";
import { resolve } from "node:path";
import { attempt } from "./attempt.js";
import { checkOptions, checkShellText, unexpected } from "./check.js";
import { IDLE_SILENCE_MS, MAX_COMMANDS, TIMEOUT_MS } from "./defaults.js";
import { hasProc } from "./processes/proc.js";
import { matchNames } from "./secrets/names.js";
import { locateShell, type ShellProgram } from "./shell/locate.js";

/** Options of `createTerminal`. */
export interface TerminalOptions {
  /** Where the first command starts. Default: the current directory. */
  cwd?: string | undefined;
  /** Variables to add to this process's own. `undefined` withholds one. */
  env?: Record<string, string | undefined> | undefined;
  /** Variables that commands do not inherit. `*` stands for any text, as in `*_API_KEY`. */
  withhold?: string[] | undefined;
  /** Secrets that output may show, by the name in their placeholder. `*` stands for any text. */
  reveal?: string[] | undefined;
  /** `false` passes on nothing of this process's environment but `PATH`. Default: `true`. */
  inheritEnv?: boolean | undefined;
  /**
   * `true` adds the variables that the user's own shell sets up in its profile and rc file, such as
   * `PATH`. The first command waits up to 10 s for them. `env` still rules. Default: `false`.
   */
  loginEnv?: boolean | undefined;
  /** The name or path of bash or a POSIX sh. Default: bash, or sh where there is none. */
  shell?: string | undefined;
  /** `run` comes back after this long without output. 0 turns it off. Default: 60,000. */
  idleSilenceMs?: number | undefined;
  /** `run` comes back after this long in all. 0 turns it off. Default: 120,000. */
  timeoutMs?: number | undefined;
  /** No call waits longer than this, whatever it asks for. 0 turns it off. Default: 0. */
  maxWaitMs?: number | undefined;
  /**
   * Longer output is cut to its head and tail, and saved in a file. Default: 30,000. If it is given,
   * it also replaces the default budget of `terminalTools`.
   */
  maxOutputChars?: number | undefined;
  /** How many commands may run at once. Default: 32. */
  maxCommands?: number | undefined;
  /** `false` leaves /proc unread, as on macOS. Default: `true` where it exists. */
  useProc?: boolean | undefined;
}

export interface TerminalSettings {
  cwd: string;
  env: Record<string, string>;
  /** Whether a login shell may neither set nor unset this variable. */
  isFixed(name: string): boolean;
  isRevealed(name: string): boolean;
  loginEnv: boolean;
  shell: ShellProgram;
  idleSilenceMs: number;
  timeoutMs: number;
  maxWaitMs: number;
  maxOutputChars: number | undefined;
  maxCommands: number;
  useProc: boolean;
}

export function readSettings(options: TerminalOptions): TerminalSettings {
  checkOptions(options);
  const isWithheld = matchNames(options.withhold);
  const env = readEnv(options, isWithheld);
  const given = { ...OWN_SCREEN, ...NO_PAGER, ...options.env };
  return {
    cwd: readCwd(options.cwd ?? process.cwd()),
    env,
    isFixed: (name) => Object.hasOwn(given, name) || isWithheld(name),
    isRevealed: matchNames(options.reveal),
    loginEnv: options.loginEnv ?? false,
    shell: locateShell(options.shell, env.PATH),
    idleSilenceMs: options.idleSilenceMs ?? IDLE_SILENCE_MS,
    timeoutMs: options.timeoutMs ?? TIMEOUT_MS,
    maxWaitMs: options.maxWaitMs || Number.POSITIVE_INFINITY,
    maxOutputChars: options.maxOutputChars,
    maxCommands: options.maxCommands ?? MAX_COMMANDS,
    useProc: options.useProc !== false && hasProc(),
  };
}

export function isDirectory(path: string | Buffer): boolean {
  return attempt(() => statSync(path).isDirectory()) ?? false;
}

function readCwd(cwd: unknown): string {
  checkShellText("options.cwd", cwd);
  if (!isDirectory(resolve(cwd))) throw unexpected("options.cwd", "an existing directory", cwd);
  return resolve(cwd);
}

const OWN_SCREEN = { TERM: "xterm-256color", COLUMNS: undefined, LINES: undefined };
const NO_PAGER = { PAGER: "cat", GIT_PAGER: "cat", MANPAGER: "cat" };
const UTF8_LOCALE = process.platform === "darwin" ? "en_US.UTF-8" : "C.UTF-8";

function readEnv(
  { env, inheritEnv = true }: TerminalOptions,
  isWithheld: (name: string) => boolean,
): Record<string, string> {
  const own = Object.entries(inheritEnv ? process.env : { PATH: process.env.PATH });
  const inherited = Object.fromEntries(own.filter(([name]) => !isWithheld(name)));
  const merged: NodeJS.ProcessEnv = { ...inherited, ...OWN_SCREEN, ...NO_PAGER, ...env };
  // Most MCP clients pass no locale on, and programs would then escape all that is not ASCII.
  if (!merged.LC_ALL && !merged.LC_CTYPE) merged.LANG ||= UTF8_LOCALE;
  return Object.fromEntries(
    Object.entries(merged).filter((pair): pair is [string, string] => pair[1] !== undefined),
  );
}
