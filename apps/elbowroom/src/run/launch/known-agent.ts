import { basename } from "node:path";

const AGENT_NAMES = ["claude", "codex", "gemini", "opencode", "pi", "qwen"] as const;
export type AgentName = (typeof AGENT_NAMES)[number];

/** The packages whose names are not their commands'. */
const PACKAGES: Record<string, AgentName> = {
  "claude-code": "claude",
  "gemini-cli": "gemini",
  "opencode-ai": "opencode",
  "pi-coding-agent": "pi",
  "qwen-code": "qwen",
};

/**
 * The agent that a command starts, by the name of its file or of the package that `npx` is asked
 * to run. The agent's own arguments start at `args[argsAt]`.
 */
export function knownAgent(
  command: string,
  args: string[],
): { name: AgentName; argsAt: number } | undefined {
  const file = basename(command).replace(/\.\w+$/, "");
  const isNpx = /^(?:npx|bunx|pnpx)$/.test(file);
  const argsAt = isNpx ? args.findIndex((arg) => !/^(?:-y|--yes)$/.test(arg)) + 1 : 0;
  const word = isNpx ? basename(args[argsAt - 1] ?? "").replace(/@.*/, "") : file;
  const name = AGENT_NAMES.find((one) => one === word || (isNpx && one === PACKAGES[word]));
  return name && { name, argsAt };
}
