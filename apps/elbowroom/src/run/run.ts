import type { RunFlags } from "./flags.js";
import { runThroughProxy } from "./through-proxy/run-through-proxy.js";

/** Runs a command under Elbowroom, and ends as the command did. */
export async function run(words: string[], flags: RunFlags): Promise<void> {
  await runThroughProxy(words, flags);
}
