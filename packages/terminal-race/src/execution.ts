// All that a command needs of its platform. `shell/` is the implementation for Linux and macOS.

/** A terminal's shells, and the state that the next command starts from. */
export interface Shells {
  /** Starts `command` on a terminal of its own. `onOutput`'s buffer is only valid during the call. */
  start(command: string, onOutput: (bytes: Buffer) => void): Execution;
  /** Frees everything, saved output too. Every execution must have been stopped or released. */
  close(): Promise<void>;
}

/** One command in a shell, with every process that it starts. */
export interface Execution {
  readonly tty: Tty;
  /** Settles when the command itself has ended. Its `&` jobs may run on. */
  readonly ended: Promise<Ending>;
  /** What a model should know of the shell that it got. More may be added until its end. */
  readonly warnings: string[];
  inspect(): ForegroundState;
  /** After the end: whether a process that it started still runs. */
  hasLeftovers(): Promise<boolean>;
  /** After the end: has later commands start from the state that it left. */
  keepState(): void;
  /** After the end: what it changed of that state, such as "the directory". */
  stateChanges(): Promise<string[]>;
  /** Ends every process, and frees the terminal. */
  stop(): Promise<void>;
  /** Frees the terminal, once no process is left. */
  release(): Promise<void>;
}

/** The terminal that a command runs on. */
export interface Tty {
  /** Typed input for which it has had no room yet. */
  readonly unwrittenBytes: number;
  write(input: string): void;
  /** Delivers, now, all output so far, even while paused. */
  drain(): void;
  /** While paused, a program that prints is held up. */
  setPaused(isPaused: boolean): void;
  readMode(): Promise<TtyMode>;
}

export interface Ending {
  exitCode: number;
  /** False when the shell ended before it got to the command. */
  started: boolean;
}

/**
 * What the system shows of a terminal's foreground processes.
 * - `reading`: one is blocked in a read of the terminal.
 * - `listening`: one waits for the terminal among other things, and none is at work.
 * - `unknown`: one cannot be inspected (sudo), or only passes keys on to another terminal (script).
 * - `unsupported`: this system shows nothing.
 */
export type ForegroundState = "reading" | "listening" | "notWaiting" | "unknown" | "unsupported";

/** How a program has set its terminal up. */
export interface TtyMode {
  echo: boolean;
  /** Input arrives a line at a time, not a key at a time. */
  lines: boolean;
}
