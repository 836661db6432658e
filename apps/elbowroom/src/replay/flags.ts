import type { FormatName } from "@elbowroom/messages";

export interface ReplayFlags {
  window?: number;
  target?: number | "auto";
  maxOutputTokens?: number;
  model?: string;
  format?: FormatName;
  steps?: number;
  probes?: string;
  compare?: boolean;
  summarizer: "extractive" | "scripted" | "silent";
  summaryModel?: string;
  provider?: "openai" | "anthropic";
  baseUrl?: string;
  failSummaries: number;
  background: boolean;
  stepSeconds: number;
  summarySeconds?: number;
  html?: string;
  json?: boolean;
}
