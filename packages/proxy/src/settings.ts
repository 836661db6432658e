import { check } from "@elbowroom/messages/internal";

/** Whose checkpoints a request may use. */
export type Scope = "credential" | "shared" | `header:${string}`;

/** How requests are treated. All of it is plain data, so that the worker thread can have a copy. */
export interface ServiceOptions {
  /** The context window in tokens. Default: each model's. */
  contextWindow?: number | undefined;
  /** Keeps requests near this size, for a smaller bill. `"auto"` chooses one. Default: none. */
  targetTokens?: number | "auto" | undefined;
  /** Sends every body as it came, asks for no summary, and logs what would have been done. */
  observe?: boolean | undefined;
  /** Who shares checkpoints. Default: `"credential"`. */
  scope?: Scope | undefined;
  /** The caller's model on the caller's key, which is the default, or notes that cost nothing. */
  summarizer?: "model" | "extractive" | undefined;
  /** A cheaper model of the upstream's, for summaries. */
  summaryModel?: string | undefined;
  /** The longest that a request waits for a summary. Default: a minute. */
  waitMs?: number | undefined;
  /** Quotes back what the user's latest message asks about, if it was compacted. Default: true. */
  autoRecall?: boolean | { maxTokens: number } | undefined;
  /** A larger body, packed or unpacked, gets a 413. Default: 64. */
  maxBodyMb?: number | undefined;
  /** What all open requests may hold. Default: 256, or two of the largest bodies. */
  maxInFlightMb?: number | undefined;
}

export type ProxySettings = ReturnType<typeof readSettings>;

/** Twice what Anthropic accepts, since a history is larger before it is compacted. */
const MAX_BODY_MB = 64;
/** As text and parsed, a body takes up to three times its size of a heap that may be 1 GB. */
const MAX_IN_FLIGHT_MB = 256;

/** Checks what the compactor does not. A mistyped scope or limit must not pass as none. */
export function readSettings(options: ServiceOptions) {
  const { scope = "credential", summarizer = "model", maxBodyMb = MAX_BODY_MB } = options;
  const { maxInFlightMb = Math.max(MAX_IN_FLIGHT_MB, 2 * maxBodyMb) } = options;
  const isScope = /^(?:credential|shared|header:[\w.-]+)$/.test(scope);
  check(isScope, "scope", "credential, shared, or a header, as in header:x-tenant", scope);
  check(/^(?:model|extractive)$/.test(summarizer), "summarizer", "model or extractive", summarizer);
  check(maxBodyMb > 0, "maxBodyMb", "a number above 0", maxBodyMb);
  check(maxInFlightMb > 0, "maxInFlightMb", "a number above 0", maxInFlightMb);
  return { ...options, scope, summarizer, maxBodyMb, maxInFlightMb };
}
