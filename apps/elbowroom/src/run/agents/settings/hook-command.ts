import { fileURLToPath } from "node:url";
import type { PluginOptions } from "../../../hooks/call-hook.js";
import { type HookCommand, TIMEOUT_SECONDS } from "../../../hooks/protocol.js";

// This module is built into a file beside these.
const built = (name: string): URL => new URL(name, import.meta.url);

export const HOOK: HookCommand = [process.execPath, fileURLToPath(built("hook.js"))];
export const RECALL_SERVER = { command: HOOK[0], args: [HOOK[1], "mcp"] };

const quote = (word: string): string => `'${word.replaceAll("'", "'\\''")}'`;

/** The hook for a shell. No exit code of ours can block a prompt. */
const hookLine = (): string => `${HOOK.map(quote).join(" ")} || true`;

/** The same, for an agent that stops a slow hook by signalling its shell alone, and then waits. */
export const stoppableHookLine = (argument = ""): string =>
  `${HOOK.map(quote).join(" ")} ${argument} <&0 & trap 'kill -9 $!' TERM; wait; true`;

/** One event's hooks, in the shape that four agents share. */
export function commandHook(matcher?: string, fields: object = {}) {
  const hook = { type: "command", command: hookLine(), timeout: TIMEOUT_SECONDS, ...fields };
  return [{ ...(matcher && { matcher }), hooks: [hook] }];
}

/** A plug-in file, which makes its default export by calling `create` from one of our own. */
export function pluginSource(
  file: string,
  create: string,
  options: Omit<PluginOptions, "hook">,
): string {
  return `import { ${create} } from ${JSON.stringify(built(file))};
export default ${create}(${JSON.stringify({ hook: HOOK, ...options })});
`;
}
