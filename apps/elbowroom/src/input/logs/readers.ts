import type { JsonRecord } from "../parse-records.js";
import { claudeCode } from "./claude-code.js";
import { codex } from "./codex.js";
import { geminiCli } from "./gemini-cli.js";
import type { AgentLog } from "./log.js";
import { opencode } from "./opencode.js";
import { pi } from "./pi.js";
import { qwenCode } from "./qwen-code.js";

// Qwen Code's records would pass for Claude Code's, so it is asked first.
export const READERS = [qwenCode, claudeCode, codex, pi, geminiCli, opencode];

export const READABLE_LOGS =
  "Elbowroom reads the logs of Claude Code, Codex, pi, Gemini CLI and Qwen Code, " +
  "and what `opencode export` prints.";

/** Reads an agent's log, if these records are one. */
export function readLog(records: readonly JsonRecord[]): AgentLog | undefined {
  const reader = READERS.find(({ recognizes }) => recognizes(records));
  return reader && { reader, ...reader.read(records) };
}
