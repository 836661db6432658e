import { checkOptions, checkShellText, checkText } from "./check.js";
import { Commands } from "./command/commands.js";
import { TerminalError } from "./errors.js";
import { localFiles } from "./files/files.js";
import { TerminalListeners } from "./listeners.js";
import { raceRead, raceRun, raceSend } from "./race/races.js";
import { report } from "./race/report.js";
import { readSettings, type TerminalOptions } from "./settings.js";
import { nativePty } from "./shell/native-pty.js";
import type { Terminal } from "./terminal.js";

/** Makes a terminal. No process starts before its first command. */
export function createTerminal(options: TerminalOptions = {}): Terminal {
  // Where no pseudo-terminal can be had, this says why at once.
  nativePty();
  const settings = readSettings(options);
  const listeners = new TerminalListeners();
  const commands = new Commands(settings, listeners);
  const close = () => commands.close();

  return {
    async run(text, options = {}) {
      checkShellText("command", text);
      checkOptions(options);
      if (options.signal?.aborted) {
        const hint = "The command was not started, because the call had been cancelled.";
        return { id: commands.nextId(), status: "exited", reason: "aborted", output: "", hint };
      }
      const command = commands.start(text);
      const winner = await raceRun(command, options, settings);
      command.inForeground = false;
      if (command.end && !command.end.started) {
        throw new TerminalError(
          "SHELL_FAILED",
          `${settings.shell.path} ended with code ${command.end.exitCode} before it could run the command. It must be bash or a POSIX sh.`,
        );
      }
      return report(command, winner, { isFirst: true });
    },

    async read(id, options = {}) {
      const command = commands.get(id);
      checkOptions(options);
      return report(command, await raceRead(command, options, settings));
    },

    async send(id, input, options = {}) {
      const command = commands.get(id);
      checkText("input", input);
      checkOptions(options);
      if (command.end) {
        throw new TerminalError(
          "COMMAND_ENDED",
          `Command ${id} has ended with code ${command.end.exitCode}, so nothing was sent. Read its last output, or run a new command.`,
        );
      }
      if (!options.signal?.aborted) await command.type(input);
      return report(command, await raceSend(command, options, settings));
    },

    async kill(id) {
      const command = commands.get(id);
      const reason = command.hasProcesses ? "killed" : "exit";
      await command.kill();
      return report(command, { reason });
    },

    list: () =>
      commands.live().map(({ id, text, end }) => ({
        id,
        command: text,
        status: end ? "exited" : "running",
      })),
    on: (event, listener) => listeners.add(event, listener),
    files: localFiles(settings.cwd, () => commands.currentSecrets()),
    close,
    [Symbol.asyncDispose]: close,
  };
}
