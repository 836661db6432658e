import type { TerminalFiles } from "./files/files.js";
import type { TerminalEvents } from "./listeners.js";
import type { Result } from "./result.js";

/** Options of `terminal.run`. */
export interface RunOptions {
  /** Overrides the terminal's own for this command. 0 turns it off. */
  idleSilenceMs?: number | undefined;
  /** Overrides the terminal's own for this command. 0 turns it off. */
  timeoutMs?: number | undefined;
  /** Come back when the command ends or its first output settles, within two seconds. */
  background?: boolean | undefined;
  /** Stops the wait, not the command. If it has fired already, the command does not start. */
  signal?: AbortSignal | undefined;
}

/** Options of `terminal.read`. */
export interface ReadOptions {
  /**
   * The longest wait. Alone, it waits for the end, a question or more output.
   * Default: 30,000 with `until` or `untilExit`, otherwise 0.
   */
  waitMs?: number | undefined;
  /** Wait for output that matches this pattern, or holds this text. */
  until?: RegExp | string | undefined;
  /** Wait for the end or a question, whatever is printed meanwhile. */
  untilExit?: boolean | undefined;
  /** Stops the wait, not the command. */
  signal?: AbortSignal | undefined;
}

/** Options of `terminal.send`. */
export interface SendOptions {
  /** The longest wait for the end or the next question. Default: 3,000. */
  waitMs?: number | undefined;
  /** Stops the wait, not the command. */
  signal?: AbortSignal | undefined;
}

/** A command with a live process. */
export interface CommandInfo {
  id: string;
  command: string;
  /** `exited` means that only jobs that it started with `&` are left. */
  status: "exited" | "running";
}

/** A shell that always hands control back, and ends a process only in `kill` and `close`. */
export interface Terminal extends AsyncDisposable {
  /** Runs a command until it ends, goes silent, times out or waits for input. */
  run(command: string, options?: RunOptions): Promise<Result>;
  /** Gives what is new since the command's last result, and can wait for more. */
  read(id: string, options?: ReadOptions): Promise<Result>;
  /** Types `input` as given. `"\n"` presses Enter, `"\x03"` Ctrl-C and `"\x04"` Ctrl-D. */
  send(id: string, input: string, options?: SendOptions): Promise<Result>;
  /** Ends a command and its descendants, with SIGINT, then SIGTERM, then SIGKILL. */
  kill(id: string): Promise<Result>;
  /** The commands that have a live process, oldest first. */
  list(): CommandInfo[];
  /** Adds a listener, and returns a function that removes it. */
  on<Name extends keyof TerminalEvents>(
    event: Name,
    listener: (event: TerminalEvents[Name]) => void,
  ): () => void;
  /** Reads and writes text files where the commands run. */
  readonly files: TerminalFiles;
  /** Ends every process and removes every file of this terminal. */
  close(): Promise<void>;
}
