import { spawn } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
import { printable } from "../../printable.js";
import { watchGroupSignals } from "./group-signals.js";

const SIGNALS = ["SIGINT", "SIGQUIT", "SIGTERM", "SIGHUP", "SIGUSR2"] as const;

export type Ending = { code: number } | { signal: NodeJS.Signals };

/** A command that could not be started. Its exit code is the one that a shell would give. */
export class StartError extends Error {
  override readonly name = "StartError";
  readonly exitCode: number;

  constructor(command: string, code: string | undefined) {
    const cause = code === "ENOENT" ? "command not found" : `cannot be run (${code})`;
    super(`${printable(command)}: ${cause}.`);
    this.exitCode = code === "ENOENT" ? 127 : 126;
  }
}

/**
 * Starts the command on our own terminal. Signals are its to act on. Those that come after its end,
 * as from one Ctrl-C too many, only settle `hurried`: we still have to clean up.
 */
export async function startCommand(command: string, args: string[], env: NodeJS.ProcessEnv) {
  const passOn = await watchGroupSignals(SIGNALS, (signal) => child.kill(signal));
  const hurried = new Promise<void>((hurry) => {
    for (const signal of SIGNALS) {
      process.on(signal, () => {
        if (child.exitCode !== null || child.signalCode !== null) hurry();
        else passOn(signal);
      });
    }
  });
  const child = spawn(command, args, { env, stdio: "inherit" });
  await once(child, "spawn").catch((error: NodeJS.ErrnoException) => {
    throw new StartError(command, error.code);
  });
  // If we fail, the command has lost its way to the model.
  process.on("exit", () => child.kill());
  const ended = new Promise<Ending>((resolve) => {
    child.on("exit", (code, signal) => resolve(signal ? { signal } : { code: code ?? 1 }));
  });
  return { ended, hurried };
}

/** A shell script stops at Ctrl-C only if its command died of the signal, so we do as it did. */
export function endAs(ending: Ending): void {
  if ("code" in ending) {
    process.exitCode = ending.code;
    return;
  }
  process.exitCode = 128 + constants.signals[ending.signal];
  // Any other would have us leave a core file, or open Node's debugger.
  if (!/^SIG(?:INT|TERM|HUP|KILL)$/.test(ending.signal)) return;
  process.on("exit", () =>
    process.removeAllListeners(ending.signal).kill(process.pid, ending.signal),
  );
}
