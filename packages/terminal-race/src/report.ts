import type { Command } from "./command.js";
import { attachPortion } from "./output/portion.js";
import type { Outcome } from "./race/race.js";
import type { Result } from "./result.js";

/** The parts of hints that say what can be done, which a model needs to read only once. */
export const ADVICE = {
  question:
    "Answer with send_to_terminal, or end it with kill_terminal. If it only listens for keys, as a dev server may, leave it running.",
  running:
    "Wait for it with get_terminal_output, end it with kill_terminal, or run other commands meanwhile.",
  leftovers: "Read their output with get_terminal_output, or end them with kill_terminal.",
};

const NOT_FOUND_CODE = 127;
/** A running shell cannot be asked what it has changed, so until its end its text has to tell. */
const CHANGES_STATE = /(?:^|[;&|\n{])\s*(?:cd|pushd|export|source|\.|unset|alias)\s/;

/** Takes a command's new output, and words what has happened. */
export async function report(
  command: Command,
  outcome: Outcome,
  { isFirst = false } = {},
): Promise<Result> {
  const { id, state } = command;
  const { portion, ...taken } = command.output.take();
  command.firstOutput = isFirst && command.hasProcesses ? taken.output : "";
  if (outcome.reason === "inputNeeded") command.questionReported = true;
  else if (taken.output) command.questionReported = false;

  const hints =
    state.name === "running"
      ? runningHints(command, outcome, isFirst)
      : endedHints(command, outcome);
  const hint = [...command.takeWarnings(), ...hints].filter(Boolean).join(" ");
  const common = { ...taken, ...(hint && { hint }) };
  let result: Result;
  if (state.name === "running") {
    const secret = outcome.secret ?? (await command.question.awaitsSecret());
    result = {
      id,
      status: "running",
      reason: outcome.reason,
      ...common,
      ...(secret && { secret }),
    };
  } else {
    const isStillWatched = outcome.reason === "matched" || outcome.reason === "killed";
    const reason = isStillWatched ? outcome.reason : state.killed ? "killed" : "exit";
    result = { id, status: "exited", reason, exitCode: state.exitCode, ...common };
  }
  attachPortion(result, portion);
  return result;
}

function runningHints(
  { id, text, questionReported }: Command,
  { reason, account, secret }: Outcome,
  isFirst: boolean,
): (string | false)[] {
  const stateIsLost =
    isFirst &&
    CHANGES_STATE.test(text) &&
    "Its changes to the directory and variables will not carry over to later commands.";
  if (reason === "inputNeeded") {
    const wanted = secret ? "a password. What is typed stays hidden" : "input";
    return [`Command ${id} is waiting for ${wanted}.`, ADVICE.question, stateIsLost];
  }
  const next = questionReported
    ? `It may still be waiting for input. ${ADVICE.question}`
    : ADVICE.running;
  return [`Command ${id} ${account}. It is still running.`, next, stateIsLost];
}

function endedHints(command: Command, { account }: Outcome): (string | false | undefined)[] {
  const { id, state, hasProcesses, isBeingKilled, readsRcFiles } = command;
  if (state.name !== "exited") return [];
  const lost = state.lostChanges.join(", ");
  return [
    lost && `It ended in the background, so what it changed (${lost}) did not carry over.`,
    state.exitCode === NOT_FOUND_CODE &&
      !readsRcFiles &&
      "This shell reads no rc file, so PATH lacks what ~/.bashrc or the like adds. " +
        "Use a full path, or the user can turn on loginEnv (--login-env).",
    ...(hasProcesses && !isBeingKilled
      ? [
          `Command ${id} has ended, and processes that it started are still running.`,
          account && `It ${account}.`,
          ADVICE.leftovers,
        ]
      : []),
  ];
}
