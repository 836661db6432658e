import type { TerminalFlags } from "../terminal/flags.js";

export interface AgentFlags extends TerminalFlags {
  model?: string;
  provider?: "openai" | "anthropic";
  baseUrl?: string;
  window?: number;
  target?: number | "auto";
  summaryModel?: string;
  /** In seconds. */
  idleSilence: number;
  yes?: boolean;
  resume?: string | true;
  save?: string;
}
