import { knownAgent } from "../../launch/known-agent.js";
import type { Agent } from "./agent.js";
import { anyCommand } from "./any-command.js";
import { claude } from "./claude.js";
import { codex } from "./codex.js";
import { gemini } from "./gemini.js";
import { opencode } from "./opencode.js";
import { pi } from "./pi.js";
import { qwen } from "./qwen.js";

const AGENTS = { claude, codex, gemini, opencode, pi, qwen };

export function agentFor(command: string): Agent {
  return (setting) => {
    const known = knownAgent(command, setting.args);
    if (!known) return anyCommand(setting);
    const launch = AGENTS[known.name]({ ...setting, args: setting.args.slice(known.argsAt) });
    return { ...launch, args: [...setting.args.slice(0, known.argsAt), ...launch.args] };
  };
}
