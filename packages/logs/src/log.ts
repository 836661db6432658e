/** The agents whose logs can be read, each with the format that its messages are given in. */
export const AGENTS = {
  "claude-code": { label: "Claude Code", format: "anthropic" },
  codex: { label: "Codex", format: "openai-responses" },
  pi: { label: "pi", format: "ai-sdk" },
  "gemini-cli": { label: "Gemini CLI", format: "gemini" },
  "qwen-code": { label: "Qwen Code", format: "gemini" },
  opencode: { label: "opencode", format: "ai-sdk" },
} as const;

export type AgentName = keyof typeof AGENTS;

/** What a log says of its calls, whichever agent wrote it. */
export interface UsageContent {
  /** The agent's id for this conversation. */
  id?: string | undefined;
  /** In a subagent's log, the id of the conversation that started it. */
  parentId?: string | undefined;
  /** The folder that the agent worked in. */
  cwd?: string | undefined;
  /** The model, where the log names it apart from its calls. */
  model?: string | undefined;
  /** All that was billed, in order: abandoned branches and failed replies too. */
  calls: ModelCall[];
  /** What the agent itself made of them, from time to time. `findUnloggedCalls` reads these. */
  ownTotals?: OwnTotal[] | undefined;
  /** What limits the log's figures. */
  notes?: string[] | undefined;
}

/** All that it says. */
export interface LogContent extends UsageContent {
  /** Few agents log theirs. */
  system?: string | undefined;
  /** The newest branch, whole, as if the agent had never compacted it. */
  messages: LoggedMessage[];
  /** The agent's own compactions, the oldest first. */
  compactions: OwnCompaction[];
}

/** What one conversation of a coding agent was billed for. */
export interface LogUsage extends UsageContent {
  agent: AgentName;
  /** The agent's name, as people write it. */
  label: string;
  /** The lines that were skipped. */
  warnings: string[];
}

/** One conversation of a coding agent. */
export interface AgentLog extends LogUsage, LogContent {
  format: (typeof AGENTS)[AgentName]["format"];
}

export interface LoggedMessage {
  /** The message, in the log's `format`. */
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
  atMs?: number | undefined;
}

/** What a provider bills for. No token is in two of these, but for `cacheWrite1h`. */
export interface BilledTokens {
  /** The part of the input that was neither read from the cache nor written to it. */
  input: number;
  cacheRead: number;
  cacheWrite: number;
  /** The part of `cacheWrite` that is kept for an hour. */
  cacheWrite1h?: number;
  /** Reasoning included. */
  output: number;
}

/** A request that a provider billed. */
export interface ModelCall {
  /** The same in every file that repeats the call, as that of a resumed or forked session does. */
  id: string | undefined;
  /** A summary is for the agent's own compaction. An aside, such as a subagent's, has its own cache. */
  purpose: "reply" | "summary" | "aside";
  model: string | undefined;
  atMs: number | undefined;
  tokens: BilledTokens;
  /** The tier of service, where it was not the standard one. */
  tier?: "fast" | "priority" | "flex" | undefined;
  /** Whether it had to run in one region, which costs more. */
  isRegional?: boolean | undefined;
}

/** An agent's own running total, its subagents' calls included. */
export interface OwnTotal {
  atMs: number;
  byModel: Record<string, BilledTokens>;
  /** The history that it compacted since the total before, and when it last did. */
  compacted: { tokens: number; atMs: number | undefined } | undefined;
}

/** The messages that the agent held when the whole conversation had `count` of them. */
export function heldMessages(log: LogContent, count = log.messages.length): LoggedMessage[] {
  const { before = 0, history = [] } = log.compactions.findLast((c) => c.before <= count) ?? {};
  return [...history, ...log.messages.slice(before, count)];
}

type WriteFields = (system: string | undefined, messages: unknown[]) => object;

const FIELDS: Record<AgentLog["format"], WriteFields> = {
  anthropic: (system, messages) => ({ ...(system && { system }), messages }),
  "ai-sdk": (system, messages) => ({ ...(system && { system }), messages }),
  "openai-responses": (system, input) => ({ ...(system && { instructions: system }), input }),
  gemini: (text, contents) => ({
    ...(text && { systemInstruction: { parts: [{ text }] } }),
    contents,
  }),
};

/** The request that would send a log's messages, or some of them, to its latest model. */
export function toRequest(
  log: AgentLog,
  messages: readonly LoggedMessage[] = log.messages,
): { model?: string } {
  const model = log.model ?? log.messages.findLast(({ call }) => call?.model)?.call?.model;
  const list = messages.map(({ native }) => native);
  return { ...(model && { model }), ...FIELDS[log.format](log.system, list) };
}
