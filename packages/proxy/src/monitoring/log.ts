import type { CompactorEvent } from "@elbowroom/background-summarizer";

/** Enough of a tenant's hash to follow it through a log. */
const TENANT_CHARS = 8;
const MAX_MESSAGE_CHARS = 400;
/** These warnings quote an error, which may quote the conversation. */
const QUOTES_AN_ERROR = /_ERROR$/;

export type Log = (event: string, fields: Record<string, unknown>) => void;

/** One thing that happened. It holds no key and no text of a conversation. */
export interface LogEntry {
  /** In ISO 8601. */
  time: string;
  /** Such as `compacted`, `summary`, `cacheBreak` or `warning`. */
  event: string;
  [field: string]: unknown;
}

/** Fields are picked one by one, and error texts left out, so that no conversation gets in. */
export function logEvent(event: CompactorEvent, log: Log): void {
  const whose = {
    tenant: event.scope.slice(0, TENANT_CHARS),
    conversationId: event.conversationId,
  };
  if (event.type === "compacted") {
    const { actions, tokensBefore, tokensAfter, limit } = event;
    log("compacted", { ...whose, actions, tokensBefore, tokensAfter, limit });
  } else if (event.type === "attempt") {
    const { source, trigger, mode, outcome, model, usage, rounds, durationMs } = event.attempt;
    log("summary", {
      ...whose,
      source,
      trigger,
      mode,
      outcome,
      rounds,
      model,
      usage,
      durationMs: Math.round(durationMs),
    });
  } else if (event.type === "recalled") {
    log("recalled", { ...whose, messages: event.messages, tokens: event.tokens });
  } else if (event.type === "overflow") {
    log("overflow", { ...whose, limit: event.limit, used: event.used, retry: event.retry });
  } else if (event.type === "storeError") {
    log("storeError", { operation: event.operation });
  } else if (event.type === "warning") {
    const message = QUOTES_AN_ERROR.test(event.code)
      ? undefined
      : event.message.slice(0, MAX_MESSAGE_CHARS);
    log("warning", { ...whose, code: event.code, message });
  }
}
