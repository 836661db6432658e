import type { Command, CommandEnd } from "../command/command.js";
import { ADVICE, type Result, withRange } from "../result.js";
import type { RaceWinner } from "./race.js";

/** A running shell cannot be asked what it has changed, so until its end its text has to tell. */
const CHANGES_STATE = /(?:^|[;&|\n{])\s*(?:cd|pushd|export|source|\.|unset|alias)\s/;

type Sentences = (string | false | undefined)[];

/** Takes a command's new output, and words what has happened. */
export async function report(
  command: Command,
  winner: RaceWinner,
  { isFirst = false } = {},
): Promise<Result> {
  const { id, end } = command;
  const { range, ...taken } = command.output.take();
  command.firstOutput = isFirst && command.hasProcesses ? taken.output : "";
  if (winner.reason === "inputNeeded") command.questionReported = true;
  else if (taken.output) command.questionReported = false;

  const hints = end ? endedHints(command, end, winner) : runningHints(command, winner, isFirst);
  const hint = [...command.warnings.splice(0), ...hints].filter(Boolean).join(" ");
  const common = { ...taken, ...(hint && { hint }) };
  if (end) {
    const reason = ["matched", "killed"].includes(winner.reason) ? winner.reason : end.reason;
    return withRange({ id, status: "exited", reason, exitCode: end.exitCode, ...common }, range);
  }
  const { reason, secret = await command.question.awaitsSecret() } = winner;
  return withRange({ id, status: "running", reason, ...common, ...(secret && { secret }) }, range);
}

function runningHints(
  { id, text, questionReported }: Command,
  { reason, account, secret }: RaceWinner,
  isFirst: boolean,
): Sentences {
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
  { id, hasProcesses, isBeingKilled }: Command,
  { lostChanges }: CommandEnd,
  { account, isUnsearched }: RaceWinner,
): Sentences {
  const lost = lostChanges.join(", ");
  const hasLeftovers = hasProcesses && !isBeingKilled;
  return [
    lost && `It ended in the background, so what it changed (${lost}) did not carry over.`,
    hasLeftovers && `Command ${id} has ended, and processes that it started are still running.`,
    (hasLeftovers || isUnsearched) && account && `It ${account}.`,
    hasLeftovers && ADVICE.leftovers,
  ];
}
