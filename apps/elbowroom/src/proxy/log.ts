import type { CompactorEvent } from "@elbowroom/background-summarizer";

/** Enough of a tenant's hash to follow it through a log. */
const TENANT_CHARS = 8;
const MAX_MESSAGE_CHARS = 300;

/** One line of JSON on stderr. */
export function log(event: string, fields: Record<string, unknown>): void {
  console.error(JSON.stringify({ time: new Date().toISOString(), event, ...fields }));
}

/** Fields are picked one by one, and error texts left out, so that no conversation gets in. */
export function logEvent(event: CompactorEvent): void {
  const tenant = event.scope.slice(0, TENANT_CHARS);
  if (event.type === "compacted") {
    const { actions, tokensBefore, tokensAfter, limit } = event;
    log("compacted", { tenant, actions, tokensBefore, tokensAfter, limit });
  } else if (event.type === "attempt") {
    const { source, trigger, mode, outcome, usage, rounds, durationMs } = event.attempt;
    log("summary", {
      tenant,
      source,
      trigger,
      mode,
      outcome,
      rounds,
      usage,
      durationMs: Math.round(durationMs),
    });
  } else if (event.type === "overflow") {
    log("overflow", { tenant, limit: event.limit, used: event.used, retry: event.retry });
  } else if (event.type === "storeError") {
    log("storeError", { operation: event.operation });
  } else if (event.type === "warning") {
    const message =
      event.code === "UNKNOWN_MODEL" ? event.message.slice(0, MAX_MESSAGE_CHARS) : undefined;
    log("warning", { tenant, code: event.code, message });
  }
}
