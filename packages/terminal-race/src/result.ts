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
}
