import { UsageError } from "../usage-error.js";
import { knownAgent } from "./launch/known-agent.js";
import type { ThroughProxyFlags } from "./through-proxy/flags.js";
import type { HookFlags } from "./with-hooks/run-with-hooks.js";

export type RunFlags = ThroughProxyFlags & HookFlags;

/** Runs a known agent by its own settings and hooks, and anything else through the proxy. */
export async function run(words: string[], flags: RunFlags, wantsProxy: boolean): Promise<void> {
  const [command = "", ...args] = words;
  const agent = wantsProxy ? undefined : knownAgent(command, args);
  if (agent) {
    const { runWithHooks } = await import("./with-hooks/run-with-hooks.js");
    return runWithHooks(words, agent, flags);
  }
  if (flags.printSettings) {
    throw new UsageError("--print-settings needs a known agent, and none of the proxy's flags.");
  }
  const { runThroughProxy } = await import("./through-proxy/run-through-proxy.js");
  return runThroughProxy(words, flags);
}
