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

export interface KnownAgent {
  name: AgentName;
  /** Where among the command's arguments the agent's own begin. */
  argsAt: number;
}

/** The agent that a command starts, by the name of its file or of the package given to `npx`. */
export function knownAgent(command: string, args: string[]): KnownAgent | undefined {
  const file = basename(command).replace(/\.\w+$/, "");
  const isNpx = /^(?:npx|bunx|pnpx)$/.test(file);
  const argsAt = isNpx ? args.findIndex((arg) => !/^(?:-y|--yes)$/.test(arg)) + 1 : 0;
  const word = isNpx ? basename(args[argsAt - 1] ?? "").replace(/@.*/, "") : file;
  const name = AGENT_NAMES.find((one) => one === word || (isNpx && one === PACKAGES[word]));
  return name && { name, argsAt };
}
