import { execFile } from "node:child_process";
import { type HookCommand, type HookInput, type HookOutput, TIMEOUT_SECONDS } from "./protocol.js";

/** What a plug-in is made with. */
export interface PluginOptions {
  hook: HookCommand;
  /** The size at which to compact. Unset leaves that to the agent. */
  target?: number | undefined;
  /** Whether this copy was added for good, and not by `run`. */
  isForGood: boolean;
}

/** `run` sets it to the name of the agent that it gives a plug-in. A second copy then stays off. */
export const PLUGIN_VARIABLE = "ELBOWROOM_PLUGIN";

/** Runs the hook in a process of its own, which cannot stall or crash the agent. Never rejects. */
export function callHook([node, script]: HookCommand, input: HookInput) {
  return new Promise<{ text?: string | undefined; line?: string | undefined }>((resolve) => {
    const options = { timeout: TIMEOUT_SECONDS * 1_000 };
    const child = execFile(node, [script], options, (_error, stdout) => {
      try {
        const { hookSpecificOutput, systemMessage }: HookOutput = JSON.parse(stdout);
        resolve({ text: hookSpecificOutput?.additionalContext, line: systemMessage });
      } catch {
        resolve({});
      }
    });
    child.stdin?.on("error", () => {}).end(JSON.stringify(input));
  });
}
