import type { TerminalFlags } from "../terminal/flags.js";

export interface McpFlags extends TerminalFlags {
  terminal: boolean;
  recall?: boolean;
  cwd?: string;
  shell?: string;
  loginEnv?: boolean;
  /** In seconds. */
  idleSilence: number;
  /** In seconds. */
  maxWait: number;
  maxOutput?: number;
  maxOutputTokens?: number;
}
