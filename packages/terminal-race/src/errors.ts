// Every Elbowroom package marks its errors so, and two installed copies therefore agree.
const MARKER = Symbol.for("elbowroom.error");
const TERMINAL_MARKER = Symbol.for("elbowroom.terminal-error");

/** Why a call on a terminal failed. A command that fails is a result, not an error. */
export type TerminalErrorCode =
  | "INVALID_INPUT"
  | "UNKNOWN_COMMAND"
  | "COMMAND_ENDED"
  | "LIMIT_EXCEEDED"
  | "TERMINAL_CLOSED"
  | "SHELL_FAILED"
  | "FILE_FAILED"
  | "CONNECTION_FAILED"
  | "CONNECTION_LOST"
  | "UNSUPPORTED_PLATFORM";

/** Every error of this package. `instanceof` holds across installed copies. */
export class TerminalError extends Error {
  /** Stable across releases, unlike `message`. */
  readonly code: TerminalErrorCode;
  /** For `INVALID_INPUT`: where the bad value is, such as `options.timeoutMs`. */
  declare readonly path?: string;

  constructor(
    code: TerminalErrorCode,
    message: string,
    { path, ...options }: { path?: string; cause?: unknown } = {},
  ) {
    super(message, options);
    this.name = "TerminalError";
    this.code = code;
    if (path !== undefined) this.path = path;
    Object.defineProperties(this, {
      [MARKER]: { value: true },
      [TERMINAL_MARKER]: { value: true },
    });
  }

  static override [Symbol.hasInstance](value: unknown): value is TerminalError {
    return typeof value === "object" && value !== null && TERMINAL_MARKER in value;
  }
}

export function invalidInput(path: string, problem: string): TerminalError {
  return new TerminalError("INVALID_INPUT", `${path}: ${problem}`, { path });
}

export function closedError(): TerminalError {
  return new TerminalError("TERMINAL_CLOSED", "The terminal is closed. Create a new one.");
}
