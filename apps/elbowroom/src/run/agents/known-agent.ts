import { basename } from "node:path";
import type { CodingAgent, CommandStart } from "./agent.js";
import { claude } from "./claude.js";
import { codex } from "./codex.js";
import { gemini } from "./gemini.js";
import { opencode } from "./opencode.js";
import { pi } from "./pi.js";
import { qwen } from "./qwen.js";

/** Each agent's command, its package, and what reads its settings. */
const AGENTS = [
  ["claude", "claude-code", claude],
  ["codex", "codex", codex],
  ["gemini", "gemini-cli", gemini],
  ["opencode", "opencode-ai", opencode],
  ["pi", "pi-coding-agent", pi],
  ["qwen", "qwen-code", qwen],
] as const;

/**
 * The agent that a command starts, by the name of its file or of the package given to `npx`.
 * `argsAt` is where the agent's own arguments begin.
 */
export function knownAgent(
  command: string,
  start: CommandStart,
): { agent?: CodingAgent; name?: string; argsAt: number } {
  const { args } = start;
  const file = basename(command).replace(/\.\w+$/, "");
  const isNpx = /^(?:npx|bunx|pnpx)$/.test(file);
  const argsAt = isNpx ? args.findIndex((arg) => !/^(?:-y|--yes)$/.test(arg)) + 1 : 0;
  const word = isNpx ? basename(args[argsAt - 1] ?? "").replace(/@.*/, "") : file;
  const found = AGENTS.find(([name, npmName]) => word === name || (isNpx && word === npmName));
  if (!found) return { argsAt: 0 };
  const [name, , read] = found;
  return { agent: read({ ...start, args: args.slice(argsAt) }), name, argsAt };
}
