import {
  connectTerminal,
  createTerminal,
  type Terminal,
  TerminalError,
  type TerminalOptions,
} from "@elbowroom/terminal-race";
import { UsageError } from "../usage-error.js";
import type { TerminalFlags } from "./flags.js";

/** The terminal that the flags describe, once it is known to answer. */
export async function openTerminal(
  { via, withhold = [], reveal }: TerminalFlags,
  options: TerminalOptions,
): Promise<Terminal> {
  try {
    const all = { ...options, withhold, reveal };
    const terminal =
      via === undefined
        ? createTerminal(all)
        : connectTerminal({ ...all, command: ["/bin/sh", "-c", via] });
    await terminal.files.locate(".");
    if (via === undefined && !options.loginEnv) warnOfUnset(withhold);
    return terminal;
  } catch (error) {
    if (!(error instanceof TerminalError)) throw error;
    throw new UsageError(error.message.replace(/^options\./, "--"));
  }
}

/** A misspelt name would otherwise leave the user trusting that it is withheld. */
function warnOfUnset(names: string[]): void {
  for (const name of names) {
    const pattern = new RegExp(`^${name.replace(/\*+/g, ".*")}$`);
    if (Object.keys(process.env).some((it) => pattern.test(it))) continue;
    console.error(`elbowroom: --withhold ${name} matches no variable.`);
  }
}
