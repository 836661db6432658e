import { basename } from "node:path";
import type { Agent } from "./agent.js";
import { anyCommand } from "./any-command.js";
import { claude } from "./claude.js";
import { codex } from "./codex.js";
import { gemini } from "./gemini.js";
import { opencode } from "./opencode.js";
import { pi } from "./pi.js";
import { qwen } from "./qwen.js";

const AGENTS = new Map(Object.entries({ claude, codex, gemini, opencode, pi, qwen }));

/** The packages whose names are not their commands'. */
const PACKAGES: Record<string, string> = {
  "claude-code": "claude",
  "gemini-cli": "gemini",
  "opencode-ai": "opencode",
  "pi-coding-agent": "pi",
  "qwen-code": "qwen",
};

/** By the name of the command's file, or of the package that `npx` is asked to run. */
export function agentFor(command: string): Agent {
  const name = basename(command).replace(/\.\w+$/, "");
  return /^(?:npx|bunx|pnpx)$/.test(name) ? throughNpx : (AGENTS.get(name) ?? anyCommand);
}

const throughNpx: Agent = (setting) => {
  const at = setting.args.findIndex((arg) => !/^(?:-y|--yes)$/.test(arg));
  const name = basename(setting.args[at] ?? "").replace(/@.*/, "");
  const agent = AGENTS.get(PACKAGES[name] ?? name);
  if (!agent) return anyCommand(setting);
  const launch = agent({ ...setting, args: setting.args.slice(at + 1) });
  return { ...launch, args: [...setting.args.slice(0, at + 1), ...launch.args] };
};
