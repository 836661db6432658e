import { InvalidInputError } from "@elbowroom/messages";
import type { Scope } from "./scope.js";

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

export type Settings = ServiceOptions & { scope: Scope; maxBodyMb: number };

/** Twice what Anthropic accepts, since a history is larger before it is compacted. */
const MAX_BODY_MB = 64;

/** Checks what the compactor does not. A mistyped scope or limit must not pass as none. */
export function readSettings(options: ServiceOptions): Settings {
  const { scope = "credential", summarizer = "model", maxBodyMb = MAX_BODY_MB } = options;
  const check = (name: keyof ServiceOptions, isFine: boolean, expected: string) => {
    if (isFine) return;
    throw new InvalidInputError(
      name,
      `expected ${expected}, got ${JSON.stringify(options[name])}.`,
    );
  };
  const isScope = /^(?:credential|shared|header:[\w.-]+)$/.test(scope);
  check("scope", isScope, "credential, shared, or a header, as in header:x-tenant");
  check("summarizer", ["model", "extractive"].includes(summarizer), "model or extractive");
  check("maxBodyMb", maxBodyMb > 0, "a number above 0");
  check("maxInFlightMb", (options.maxInFlightMb ?? 1) > 0, "a number above 0");
  return { ...options, scope, maxBodyMb };
}
