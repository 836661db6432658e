import type { BilledTokens } from "../../bill/prices.js";
import type { JsonRecord } from "../parse-records.js";

/** Knows one agent's log. */
export interface LogReader {
  /** Its key in JSON output. */
  agent: "claude-code" | "codex" | "pi" | "gemini-cli" | "qwen-code" | "opencode";
  label: string;
  format: "anthropic" | "openai-responses" | "gemini" | "ai-sdk";
  recognizes(records: readonly JsonRecord[]): boolean;
  read(records: readonly JsonRecord[]): LogContent;
}

/** What a log says, whichever agent wrote it. */
export interface LogContent {
  /** Few agents log theirs. */
  system?: string | undefined;
  /** The model, where the log names it apart from its calls. */
  model?: string | undefined;
  /** The newest branch, whole, as if the agent had never compacted it. */
  messages: LoggedMessage[];
  compactions: OwnCompaction[];
  /** All that was billed, in order: abandoned branches and failed replies too. */
  calls: ModelCall[];
  notes?: string[];
}

export interface AgentLog extends LogContent {
  reader: LogReader;
}

export interface LoggedMessage {
  native: unknown;
  line?: number | undefined;
  atMs?: number | undefined;
  /** The call that wrote it. A reply of several messages has it on the first. */
  call?: ModelCall | undefined;
}

/** The agent put `history` in the place of the first `before` messages. */
export interface OwnCompaction {
  before: number;
  history: LoggedMessage[];
}

export interface ModelCall {
  /** The same in every file that repeats the call, as that of a resumed or forked session does. */
  id: string | undefined;
  /** A summary is for the agent's own compaction. An aside, such as a subagent's, has its own cache. */
  purpose: "reply" | "summary" | "aside";
  model: string | undefined;
  atMs: number | undefined;
  tokens: BilledTokens;
}

/** The messages that the agent held when the whole conversation had `count` of them. */
export function heldMessages(log: LogContent, count = log.messages.length): LoggedMessage[] {
  const { before = 0, history = [] } = log.compactions.findLast((c) => c.before <= count) ?? {};
  return [...history, ...log.messages.slice(before, count)];
}

const FIELDS: Record<LogReader["format"], (system: string | undefined, list: unknown[]) => object> =
  {
    anthropic: (system, messages) => ({ ...(system && { system }), messages }),
    "ai-sdk": (system, messages) => ({ ...(system && { system }), messages }),
    "openai-responses": (system, input) => ({ ...(system && { instructions: system }), input }),
    gemini: (text, contents) => ({
      ...(text && { systemInstruction: { parts: [{ text }] } }),
      contents,
    }),
  };

/** The request that would send these of a log's messages to its latest model. */
export function toRequest(log: AgentLog, messages: readonly LoggedMessage[]): { model?: string } {
  const model = log.model ?? log.messages.findLast(({ call }) => call?.model)?.call?.model;
  const list = messages.map(({ native }) => native);
  return { ...(model && { model }), ...FIELDS[log.reader.format](log.system, list) };
}
