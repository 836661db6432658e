import type { CallPart, MediaPart, Settings, ToolDefinition } from "@elbowroom/messages/entries";
import type { TextCounter } from "../text/text-counter.js";

/** What a provider shows its model of a tool. */
export type ToolSchema = Pick<ToolDefinition, "name" | "description" | "parameters">;

/** Counts one text with the model's tokenizer. */
export type Count = (text: string) => number;

/**
 * How one family of models turns a request into tokens. Plain numbers are tokens of framing. Where
 * a comment says "fitted", the figure comes from providers' reported usage for the recorded
 * requests that bench/accuracy.ts reads.
 */
export interface Rules {
  readonly countText: TextCounter;
  /** Whether a message of one plain text is framed exactly as the provider frames it. */
  readonly exactFraming: boolean;
  readonly perRequest: number;
  readonly perMessage: number;
  /** For a system prompt that stands outside the list. */
  readonly perSystemPrompt: number;
  /** The calls of one message, with their framing. */
  calls(calls: readonly CallPart[], count: Count): number;
  readonly perResult: number;
  /** A tool result's text, where the provider renders it in a way of its own. */
  resultText?(text: string, count: Count): number;
  /** One of the caller's own tools. */
  tool(tool: ToolSchema, count: Count): number;
  /** What the provider adds to a request that has tools. */
  toolPreamble(settings: Settings, hasSystemPrompt: boolean): number;
  /** The provider's description of a tool of its own, by the tool's type. */
  builtInTool(type: string): number;
  responseSchema(schema: unknown, count: Count, request: unknown): number;
  /** What the provider adds when thinking is on. */
  readonly thinkingPreamble: number;
  /** Reasoning, by what can be read of it and its sealed form, which may be empty. */
  reasoning(visibleTokens: number, signature: string): number;
  /** Whether reasoning from before the latest user message is read again. */
  readonly keepsOldReasoning: boolean;
  media(part: MediaPart): number;
}
