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

/** By the name of the command's file. */
export function agentFor(command: string): Agent {
  return AGENTS.get(basename(command).replace(/\.\w+$/, "")) ?? anyCommand;
}
