import type { Summarize } from "@elbowroom/background-summarizer";
import type { NativeRequest, SavedFormat } from "../saved/format.js";
import type { ToolCall, ToolResult, ToolSpec } from "../tools/tool.js";

/** One API's message shapes. */
export interface Shapes {
  format: SavedFormat;
  /** The request before anything is said. */
  emptyRequest(setup: {
    model: string;
    system: string;
    tools: readonly ToolSpec[];
    contextWindow: number | undefined;
  }): NativeRequest;
  toolResult(call: { id: string }, result: ToolResult): unknown;
  /** The ids of calls in the last reply that have no result yet. */
  unansweredCalls(messages: readonly unknown[]): string[];
}

/** A model, and the way to reach it. Provider differences end here. */
export interface Provider extends Shapes {
  model: string;
  contextWindow: number | undefined;
  send(request: NativeRequest, options: SendOptions): Promise<Reply>;
  summarize: Summarize;
}

export interface SendOptions {
  signal: AbortSignal;
  onText(text: string): void;
}

export interface Reply {
  /** In the provider's own shape, ready to go back in the next request. */
  message: unknown;
  calls: ToolCall[];
  cutOff: boolean;
  usage: unknown;
}

export interface Connection {
  model: string;
  contextWindow: number | undefined;
  baseUrl: string | undefined;
  apiKey: string | undefined;
  /** Anthropic's other credential, sent as a bearer token. */
  authToken?: string | undefined;
}

/** Providers refuse an assistant message with nothing in it. */
export const EMPTY_REPLY = "(No reply.)";

/** The SDKs insist on a key, and a local server may want none. */
export const NO_KEY = "none";

export const CUT_OFF_CALL =
  "Not run: the reply reached the output limit in the middle of this call. Do it in smaller parts.";
