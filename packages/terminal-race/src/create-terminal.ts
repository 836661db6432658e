import { checkRead, checkRun, checkSend } from "./check-call.js";
import { Commands } from "./commands.js";
import { SEND_WAIT_MS, UNTIL_WAIT_MS } from "./defaults.js";
import { TerminalError } from "./errors.js";
import { localFiles } from "./files/files.js";
import { Listeners } from "./listeners.js";
import { raceBackground, raceRead, raceRun, raceSend } from "./race/races.js";
import { report } from "./report.js";
import type { Result } from "./result.js";
import { readSettings, type TerminalOptions } from "./settings.js";
import { nativePty } from "./shell/native-pty.js";
import type { ReadOptions, RunOptions, SendOptions, Terminal } from "./terminal.js";

/** Makes a terminal. No process starts before its first command. */
export function createTerminal(options: TerminalOptions = {}): Terminal {
  checkPlatform();
  const settings = readSettings(options);
  const listeners = new Listeners();
  const commands = new Commands(settings, listeners);
  const limit = (ms: number) => Math.min(ms, settings.maxWaitMs);

  async function run(text: string, options: RunOptions = {}): Promise<Result> {
    checkRun(text, options);
    const {
      idleSilenceMs = settings.idleSilenceMs,
      timeoutMs = settings.timeoutMs,
      background,
      signal,
    } = options;
    if (signal?.aborted) {
      const hint = "The command was not started, because the call had been cancelled.";
      return { id: commands.nextId(), status: "exited", reason: "aborted", output: "", hint };
    }

    const command = commands.start(text);
    const winner = await (background ? raceBackground : raceRun)(command, {
      idleSilenceMs,
      timeoutMs: limit(timeoutMs || Number.POSITIVE_INFINITY),
      signal,
    });
    command.inForeground = false;
    if (command.state.name === "exited" && !command.state.started) {
      throw new TerminalError(
        "SHELL_FAILED",
        `${settings.shell.path} ended with code ${command.state.exitCode} before it could run the command. It must be bash or a POSIX sh.`,
      );
    }
    return report(command, winner, { isFirst: true });
  }

  async function read(id: string, options: ReadOptions = {}): Promise<Result> {
    const command = commands.get(id);
    checkRead(options);
    const { untilExit = false, signal } = options;
    const until = toPattern(options.until);
    const { waitMs = until || untilExit ? UNTIL_WAIT_MS : 0 } = options;
    return report(
      command,
      await raceRead(command, { waitMs: limit(waitMs), until, untilExit, signal }),
    );
  }

  async function send(id: string, input: string, options: SendOptions = {}): Promise<Result> {
    const command = commands.get(id);
    checkSend(input, options);
    const { waitMs = SEND_WAIT_MS, signal } = options;
    if (command.state.name === "exited") {
      throw new TerminalError(
        "COMMAND_ENDED",
        `Command ${id} has ended with code ${command.state.exitCode}, so nothing was sent. Read its last output, or run a new command.`,
      );
    }
    if (!signal?.aborted) await command.type(input);
    return report(command, await raceSend(command, { waitMs: limit(waitMs), signal }));
  }

  async function kill(id: string): Promise<Result> {
    const command = commands.get(id);
    const reason = command.hasProcesses ? "killed" : "exit";
    await command.kill();
    return report(command, { reason });
  }

  const close = () => commands.close();
  return {
    run,
    read,
    send,
    kill,
    list: () =>
      commands.live().map(({ id, text, state }) => ({ id, command: text, status: state.name })),
    on: (event, listener) => listeners.add(event, listener),
    files: localFiles(settings.cwd, () => commands.currentSecrets()),
    close,
    [Symbol.asyncDispose]: close,
  };
}

function checkPlatform(): void {
  const runtime = ["Bun", "Deno"].find((name) => name in globalThis);
  const problem =
    process.platform === "win32"
      ? "The terminal needs Linux or macOS. On Windows, run Node inside WSL: https://learn.microsoft.com/windows/wsl/install"
      : runtime &&
        `${runtime} cannot drive node-pty's pseudo-terminals. Let Node run them: connectTerminal({ command: ["npx", "--no", "elbowroom-terminal"] }).`;
  if (problem) throw new TerminalError("UNSUPPORTED_PLATFORM", problem);
  nativePty();
}

function toPattern(until: ReadOptions["until"]): RegExp | undefined {
  if (until === undefined) return undefined;
  if (typeof until === "string") return new RegExp(until.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  return new RegExp(until.source, until.flags.replace(/[gy]/g, ""));
}
