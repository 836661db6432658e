// The checks of a call's arguments, which are the same for a terminal here and one elsewhere.
import { types } from "node:util";
import {
  checkBoolean,
  checkDuration,
  checkObject,
  checkShellText,
  checkSignal,
  checkText,
  unexpected,
} from "./check-option.js";
import type { ReadOptions, RunOptions, SendOptions } from "./terminal.js";

export function checkRun(command: string, options: RunOptions): void {
  checkShellText("command", command);
  checkObject("options", options);
  checkDuration("options.idleSilenceMs", options.idleSilenceMs);
  checkDuration("options.timeoutMs", options.timeoutMs);
  checkBoolean("options.background", options.background);
  checkSignal("options.signal", options.signal);
}

export function checkRead(options: ReadOptions): void {
  checkWait(options);
  checkBoolean("options.untilExit", options.untilExit);
  const { until } = options;
  if (until !== undefined && typeof until !== "string" && !types.isRegExp(until)) {
    throw unexpected("options.until", "a RegExp or a string", until);
  }
}

export function checkSend(input: string, options: SendOptions): void {
  checkText("input", input);
  checkWait(options);
}

function checkWait(options: SendOptions): void {
  checkObject("options", options);
  checkDuration("options.waitMs", options.waitMs);
  checkSignal("options.signal", options.signal);
}
