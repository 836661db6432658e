import type { readUsage } from "@elbowroom/token-budget";

/** A change that the ladder makes. `cut` is its last, deterministic rung. */
export type Action = "clip" | "mask" | "summary" | "cut" | "restore";

/** One try at a summary. The shape is the same wherever it ran and however it ended. */
export interface Attempt {
  source: "background" | "foreground";
  /** `early` means before `startAt`, because the history was growing fast. */
  trigger: "startAt" | "early" | "blockAt" | "overflow" | "manual";
  mode: "full" | "simple" | "extractive";
  outcome:
    | "success"
    | "failed"
    | "timeout"
    | "cancelled"
    | "stale"
    | "empty"
    | "truncated"
    | "toolCall"
    | "errorText"
    | "notSmaller";
  /** What went wrong, for any outcome but `success`. */
  error: string | undefined;
  model: string | undefined;
  /** What the summarizer reported, added up over the attempt's calls. */
  usage: ReturnType<typeof readUsage>;
  durationMs: number;
  /** How many rounds the summary was to replace. */
  rounds: number;
  /** The size of what it was to replace. */
  tokensBefore: number;
  /** The size of the summary, or `tokensBefore` if there is none. */
  tokensAfter: number;
}

export type UnscopedEvent =
  | ({ type: "summaryStarted" } & Pick<Attempt, "source" | "trigger" | "mode">)
  | { type: "attempt"; attempt: Attempt }
  | {
      type: "compacted";
      actions: Action[];
      tokensBefore: number;
      tokensAfter: number;
      limit: number;
    }
  | { type: "recalled"; messages: number[]; tokens: number }
  | { type: "overflow"; limit: number | undefined; used: number | undefined; retry: number }
  | { type: "storeError"; operation: "read" | "write"; error: string }
  | { type: "warning"; code: string; message: string };

/** What `onEvent` receives. We put no conversation text in events. */
export type CompactorEvent = UnscopedEvent & {
  scope: string;
  /** As in the report. Absent if the request could not be read. */
  conversationId?: string;
};

export type Emit = (event: UnscopedEvent) => void;

export type Warn = (code: string, message: string) => void;

const HOOKS = {
  hasEffect: { gives: "boolean", code: "HAS_EFFECT_ERROR" },
  shrinkResult: { gives: "string", code: "SHRINK_RESULT_ERROR" },
};

/** The caller's hook, made safe: where it throws or gives the wrong type, it gives nothing. */
export function guardHook<Input, Output>(
  name: keyof typeof HOOKS,
  hook: ((input: Input) => Output) | undefined,
  warn: Warn,
): (input: Input) => Output | undefined {
  const { gives, code } = HOOKS[name];
  return (input) => {
    try {
      const output = hook?.(input);
      if (output === undefined || typeof output === gives) return output;
      Promise.resolve(output).catch(() => {});
      throw new TypeError();
    } catch (error) {
      // Its message may quote the conversation, and events hold no such text.
      const kind = error instanceof Error ? error.name : typeof error;
      warn(code, `${name} threw, or gave no ${gives} (${kind}). The built-in way was used.`);
      return undefined;
    }
  };
}

/** Calls the caller's listener so that nothing it throws or rejects with reaches us. */
export function notify<T>(listener: ((value: T) => unknown) | undefined, value: T): void {
  try {
    Promise.resolve(listener?.(value)).catch(() => {});
  } catch {
    // A fault in logging must not cost a request.
  }
}

const CREDENTIALS =
  /\b(?:sk-|gsk_|xai-|AIza)[\w*-]{8,}|(?<=\bBearer |key=|:\/\/[^\s:/]{0,64}:)[^\s&@"']+/gi;
const MAX_ERROR_CHARS = 500;

/** An error as one short text. Providers quote keys in errors, and events end up in logs. */
export function describeError(error: unknown): string {
  try {
    const said = error instanceof Error ? error.message : error;
    const text = typeof said === "object" ? JSON.stringify(said) : String(said);
    return text.slice(0, MAX_ERROR_CHARS).replace(CREDENTIALS, "[redacted]");
  } catch {
    return "an error that cannot be printed";
  }
}
