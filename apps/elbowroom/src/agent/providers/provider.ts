import type { Summarize } from "@elbowroom/background-summarizer";
import type { NativeRequest, SavedFormat } from "../saved/format.js";
import type { RequestedCall } from "../tools/tool.js";

/** The calls of one API. */
export interface ApiClient {
  format: SavedFormat;
  send(request: NativeRequest, options: StreamOptions): Promise<ModelReply>;
  summarize: Summarize;
}

/** A model, and the way to reach it. */
export interface Provider extends ApiClient {
  model: string;
  contextWindow: number | undefined;
}

export interface StreamOptions {
  signal: AbortSignal;
  onText(text: string): void;
}

export interface ModelReply {
  /** In the provider's own shape, ready to go back in the next request. */
  message: unknown;
  calls: RequestedCall[];
  cutOff: boolean;
  usage: unknown;
}

/** Providers refuse an assistant message with nothing in it. */
export const EMPTY_REPLY = "(No reply.)";

/** The SDKs insist on a key, and a local server may want none. */
export const NO_KEY = "none";

/** Half-written JSON may arrive closed, so that a call that was cut off looks whole. */
export const CUT_OFF_CALL =
  "Not run: the reply reached the output limit in the middle of this call. Do it in smaller parts.";
