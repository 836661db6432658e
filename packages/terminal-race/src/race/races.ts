import type { Command } from "../command/command.js";
import { BACKGROUND_WAIT_MS, SEND_WAIT_MS, UNTIL_WAIT_MS } from "../defaults.js";
import type { TerminalSettings } from "../settings.js";
import type { ReadOptions, RunOptions, SendOptions } from "../terminal.js";
import { inputNeeded } from "./input-needed.js";
import { matched } from "./matched.js";
import { type RaceWinner, race } from "./race.js";
import { aborted, after, ended, outputSettled, silence, timeout, waitOver } from "./racers.js";
import { toPattern } from "./search.js";

type Race<Options> = (
  command: Command,
  options: Options,
  settings: TerminalSettings,
) => Promise<RaceWinner>;

export const raceRun: Race<RunOptions> = (command, options, settings) => {
  const { idleSilenceMs = settings.idleSilenceMs, timeoutMs = settings.timeoutMs } = options;
  const longestMs = Math.min(timeoutMs || Number.POSITIVE_INFINITY, settings.maxWaitMs);
  if (options.background) {
    const started: RaceWinner = { reason: "background", account: "was started in the background" };
    return race([
      ended(command),
      outputSettled(command, started),
      after(Math.min(BACKGROUND_WAIT_MS, longestMs), started),
      aborted(options.signal),
    ]);
  }
  return race([
    ended(command),
    inputNeeded(command),
    idleSilenceMs > 0 && silence(command, idleSilenceMs),
    Number.isFinite(longestMs) && timeout(longestMs),
    aborted(options.signal),
  ]);
};

export const raceRead: Race<ReadOptions> = (command, options, { maxWaitMs }) => {
  const until = toPattern(options.until);
  const { untilExit, waitMs = until || untilExit ? UNTIL_WAIT_MS : 0, signal } = options;
  const paused: RaceWinner = { reason: "idleSilence", account: "printed more and then paused" };
  return race([
    until ? matched(command, until) : ended(command),
    !until && inputNeeded(command),
    !until && !untilExit && outputSettled(command, paused),
    waitOver(Math.min(waitMs, maxWaitMs), until),
    aborted(signal),
  ]);
};

export const raceSend: Race<SendOptions> = (command, options, { maxWaitMs }) => {
  const waitMs = Math.min(options.waitMs ?? SEND_WAIT_MS, maxWaitMs);
  return race([ended(command), inputNeeded(command), waitOver(waitMs), aborted(options.signal)]);
};
