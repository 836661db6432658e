import type { Command } from "./command.js";
import type { RaceWinner } from "./race/race.js";
import { type Result, withRange } from "./result.js";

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
  winner: RaceWinner,
  { isFirst = false } = {},
): Promise<Result> {
  const { id, state } = command;
  const { range, ...taken } = command.output.take();
  command.firstOutput = isFirst && command.hasProcesses ? taken.output : "";
  if (winner.reason === "inputNeeded") command.questionReported = true;
  else if (taken.output) command.questionReported = false;

  const hints =
    state.name === "running" ? runningHints(command, winner, isFirst) : endedHints(command, winner);
  const hint = [...command.takeWarnings(), ...hints].filter(Boolean).join(" ");
  const common = { ...taken, ...(hint && { hint }) };
  let result: Result;
  if (state.name === "running") {
    const secret = winner.secret ?? (await command.question.awaitsSecret());
    result = {
      id,
      status: "running",
      reason: winner.reason,
      ...common,
      ...(secret && { secret }),
    };
  } else {
    const isStillWatched = winner.reason === "matched" || winner.reason === "killed";
    const reason = isStillWatched ? winner.reason : state.killed ? "killed" : "exit";
    result = { id, status: "exited", reason, exitCode: state.exitCode, ...common };
  }
  return withRange(result, range);
}

function runningHints(
  { id, text, questionReported }: Command,
  { reason, account, secret }: RaceWinner,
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

function endedHints(
  command: Command,
  { account, isUnsearched }: RaceWinner,
): (string | false | undefined)[] {
  const { id, state, hasProcesses, isBeingKilled, readsRcFiles } = command;
  if (state.name !== "exited") return [];
  const lost = state.lostChanges.join(", ");
  const hasLeftovers = hasProcesses && !isBeingKilled;
  return [
    isUnsearched && !hasLeftovers && `It ${account}.`,
    lost && `It ended in the background, so what it changed (${lost}) did not carry over.`,
    state.exitCode === NOT_FOUND_CODE &&
      !readsRcFiles &&
      "This shell reads no rc file, so PATH lacks what ~/.bashrc or the like adds. " +
        "Use a full path, or the user can turn on loginEnv (--login-env).",
    ...(hasLeftovers
      ? [
          `Command ${id} has ended, and processes that it started are still running.`,
          account && `It ${account}.`,
          ADVICE.leftovers,
        ]
      : []),
  ];
}
