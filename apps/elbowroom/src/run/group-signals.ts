import { spawn } from "node:child_process";
import { once } from "node:events";
import type { Socket } from "node:net";
import { createInterface } from "node:readline";

/** A service manager signals each process in turn, so the others' may come a little after ours. */
const SETTLE_MS = 30;
/** A signal to the group this long before one of ours counts as the same. */
const SAME_SIGNAL_MS = 250;

/**
 * A signal to the process group, as from Ctrl-C, reaches the command by itself, and a second one
 * would often make it quit. Node cannot tell such a signal from one sent to us alone, so a shell in
 * our group bears witness. The function that is returned calls `onOursAlone` for those it missed.
 */
export async function watchGroupSignals(
  signals: readonly NodeJS.Signals[],
  onOursAlone: (signal: NodeJS.Signals) => void,
): Promise<(signal: NodeJS.Signals) => void> {
  // It echoes each question after any signal that came before it, and ends when we do.
  const script = [
    ...signals.map((name) => `trap 'woke=1; echo saw ${name}' ${name.slice("SIG".length)}`),
    "echo ready",
    'while woke=; read -r question && echo "$question" || [ "$woke" ]; do :; done',
  ].join("\n");
  const witness = spawn("/bin/sh", ["-c", script], { env: {}, stdio: ["pipe", "pipe", "ignore"] });
  witness.on("error", () => {}).stdin.on("error", () => {});
  const sawAt = new Map<string, number>();
  const lines = createInterface({ input: witness.stdout }).on("line", (line) => {
    const [word, signal = "", gotAt] = line.split(" ");
    if (word === "saw") sawAt.set(signal, Date.now());
    const wasSeen = (sawAt.get(signal) ?? 0) > Number(gotAt) - SAME_SIGNAL_MS;
    if (word === "asked" && !wasSeen) onOursAlone(signal as NodeJS.Signals);
  });
  await Promise.race([once(lines, "line"), once(lines, "close")]);
  for (const handle of [witness, witness.stdin as Socket, witness.stdout as Socket]) handle.unref();

  return (signal) => {
    if (!witness.stdout.readable) return onOursAlone(signal);
    const question = `asked ${signal} ${Date.now()}\n`;
    setTimeout(() => witness.stdin.write(question), SETTLE_MS);
  };
}
