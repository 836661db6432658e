import type { Command } from "./command.js";
import type { Outcome } from "./race/race.js";
import type { Result } from "./result.js";

/** Takes a command's new output, and words what has happened. */
export async function report(
  command: Command,
  outcome: Outcome,
  { isFirst = false } = {},
): Promise<Result> {
  const result = takeResult(command, outcome, isFirst);
  const secret =
    result.status === "running" && (outcome.secret ?? (await command.question.awaitsSecret()));
  return secret ? { ...result, secret } : result;
}

function takeResult(command: Command, outcome: Outcome, isFirst: boolean): Result {
  const { id, state } = command;
  const taken = command.output.take();
  command.firstOutput = isFirst && command.hasProcesses ? taken.output : "";
  if (outcome.reason === "inputNeeded") command.questionReported = true;
  else if (taken.output) command.questionReported = false;

  const lost =
    isFirst &&
    command.lostDirectory !== undefined &&
    `The directory ${command.lostDirectory} no longer exists, so this ran in an empty one. Use cd with an absolute path.`;
  const hint = [
    lost,
    state.name === "running" ? runningHint(command, outcome) : endedHint(command, outcome),
  ]
    .filter(Boolean)
    .join(" ");
  const common = { ...taken, ...(hint && { hint }) };
  if (state.name === "running") {
    return { id, status: "running", reason: outcome.reason, ...common };
  }
  const isStillWatched = outcome.reason === "matched" || outcome.reason === "killed";
  const reason = isStillWatched ? outcome.reason : state.killed ? "killed" : "exit";
  return { id, status: "exited", reason, exitCode: state.exitCode, ...common };
}

function runningHint(
  { id, questionReported }: Command,
  { reason, account, secret }: Outcome,
): string {
  if (reason === "inputNeeded") {
    const wanted = secret ? "a password. What is typed stays hidden" : "input";
    return (
      `Command ${id} is waiting for ${wanted}. Answer with send_to_terminal, or end it with kill_terminal. ` +
      "If it only listens for keys, as a dev server may, leave it running."
    );
  }
  const next = questionReported
    ? "It may still be waiting for input: answer with send_to_terminal, or end it with kill_terminal."
    : "Wait for it with get_terminal_output, end it with kill_terminal, or run other commands meanwhile.";
  return `Command ${id} ${account}. It is still running. ${next}`;
}

function endedHint({ id, hasProcesses, isBeingKilled }: Command, { account }: Outcome): string {
  if (!hasProcesses || isBeingKilled) return "";
  return (
    `Command ${id} has ended, and processes that it started are still running. ` +
    (account ? `It ${account}. ` : "") +
    "Read their output with get_terminal_output, or end them with kill_terminal."
  );
}
