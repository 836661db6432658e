/** Why a call came back. */
export type Reason =
  | "exit"
  | "idleSilence"
  | "timeout"
  | "inputNeeded"
  | "matched"
  | "background"
  | "aborted"
  | "killed";

/** What `run`, `read`, `send` and `kill` give. */
export interface Result {
  /** Names the command in `read`, `send` and `kill`. */
  id: string;
  status: "exited" | "running";
  reason: Reason;
  /** What is new since the last result, as a person would see it on the screen. */
  output: string;
  /** Set once the command has ended. For a signal it is 128 plus the signal's number. */
  exitCode?: number;
  /** What happened and what can be done next, worded for a model. */
  hint?: string;
  /** Set when `output` was cut: a private file with all of it, which lasts until `close`. */
  outputFile?: string;
  /** Set when the input that the command waits for is a password. */
  secret?: true;
  /**
   * All the output that this result covers, of which `output` may be only the ends. It is not
   * enumerable, so a copy lacks it: a wrapper that takes text out must not have it come back.
   */
  readonly range?: OutputRange | undefined;
}

/** What `terminalTools` needs to show a result's output to a model. */
export interface OutputRange {
  /** The `output` that it was made for. The tools ignore a range beside any other. */
  output: string;
  /** What a full-screen program shows now, and whether the last result showed something else. */
  screen: { text: string; isNew: boolean } | undefined;
  /**
   * The text, with `suffix` in place of the screen, within a budget. `whereIsRest` is set if anything
   * was left out. Gives nothing once the saved output has gone.
   */
  condense(options?: {
    maxTokens?: number | undefined;
    suffix?: string | undefined;
  }): Promise<{ text: string; whereIsRest: string | undefined } | undefined>;
}

/** The parts of hints that say what can be done, which a model needs to read only once. */
export const ADVICE = {
  question:
    "Answer with send_to_terminal, or end it with kill_terminal. If it only listens for keys, as a dev server may, leave it running.",
  running:
    "Wait for it with get_terminal_output, end it with kill_terminal, or run other commands meanwhile.",
  leftovers: "Read their output with get_terminal_output, or end them with kill_terminal.",
};

export function withRange(result: Result, range: OutputRange): Result {
  return Object.defineProperty(result, "range", { value: range });
}
