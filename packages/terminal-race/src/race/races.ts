import type { Command } from "../command.js";
import { BACKGROUND_WAIT_MS } from "../defaults.js";
import { aborted } from "./aborted.js";
import { ended } from "./ended.js";
import { inputNeeded } from "./input-needed.js";
import { matched } from "./matched.js";
import { type RaceWinner, race } from "./race.js";
import { outputSettled, silence } from "./silence.js";
import { after, timeout, waitOver } from "./timeout.js";

interface Abortable {
  signal?: AbortSignal | undefined;
}

export function raceRun(
  command: Command,
  { idleSilenceMs, timeoutMs, signal }: Abortable & { idleSilenceMs: number; timeoutMs: number },
): Promise<RaceWinner> {
  return race([
    ended(command),
    inputNeeded(command),
    idleSilenceMs > 0 && silence(command, idleSilenceMs),
    Number.isFinite(timeoutMs) && timeout(timeoutMs),
    aborted(signal),
  ]);
}

export function raceBackground(
  command: Command,
  { timeoutMs, signal }: Abortable & { timeoutMs: number },
): Promise<RaceWinner> {
  const started: RaceWinner = { reason: "background", account: "was started in the background" };
  return race([
    ended(command),
    outputSettled(command, started),
    after(Math.min(BACKGROUND_WAIT_MS, timeoutMs), started),
    aborted(signal),
  ]);
}

export function raceRead(
  command: Command,
  {
    waitMs,
    until,
    untilExit,
    signal,
  }: Abortable & { waitMs: number; until: RegExp | undefined; untilExit: boolean },
): Promise<RaceWinner> {
  const paused: RaceWinner = { reason: "idleSilence", account: "printed more and then paused" };
  return race([
    until ? matched(command, until) : ended(command),
    !until && inputNeeded(command),
    !until && !untilExit && outputSettled(command, paused),
    waitOver(waitMs, until),
    aborted(signal),
  ]);
}

export function raceSend(
  command: Command,
  { waitMs, signal }: Abortable & { waitMs: number },
): Promise<RaceWinner> {
  return race([ended(command), inputNeeded(command), waitOver(waitMs), aborted(signal)]);
}
