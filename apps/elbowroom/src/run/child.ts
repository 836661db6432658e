import { spawn } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
import { watchGroupSignals } from "./group-signals.js";
import { say } from "./lines.js";

const SIGNALS = ["SIGINT", "SIGQUIT", "SIGTERM", "SIGHUP", "SIGUSR2"] as const;

/**
 * Runs the command on our own terminal, and has this process end as it did. Signals are its to act
 * on. Those that come after its end, as from one Ctrl-C too many, only abort the signal that this
 * gives: we still have to clean up. It gives none if the command could not be started.
 */
export async function runCommand(
  command: string,
  args: string[],
  env: NodeJS.ProcessEnv,
): Promise<AbortSignal | undefined> {
  const passOn = await watchGroupSignals(SIGNALS, (signal) => child.kill(signal));
  const hurry = new AbortController();
  for (const signal of SIGNALS) {
    process.on(signal, () => {
      if (child.exitCode !== null || child.signalCode !== null) hurry.abort();
      else passOn(signal);
    });
  }
  const child = spawn(command, args, { env, stdio: "inherit" });
  try {
    await once(child, "spawn");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    say(`${command}: ${code === "ENOENT" ? "command not found" : `cannot be run (${code})`}.`);
    // As a shell would.
    process.exitCode = code === "ENOENT" ? 127 : 126;
    return undefined;
  }
  // If we fail, the command has lost its way to the model.
  process.on("exit", () => child.kill());
  await new Promise((ended) => child.on("exit", ended));
  if (child.signalCode) dieOf(child.signalCode);
  else process.exitCode = child.exitCode ?? 1;
  return hurry.signal;
}

/** A shell script stops at Ctrl-C only if its command died of the signal, so we do so at our end. */
function dieOf(signal: NodeJS.Signals): void {
  process.exitCode = 128 + constants.signals[signal];
  // Any other would have us leave a core file, or open Node's debugger.
  if (!/^SIG(?:INT|TERM|HUP|KILL)$/.test(signal)) return;
  process.on("exit", () => process.removeAllListeners(signal).kill(process.pid, signal));
}
