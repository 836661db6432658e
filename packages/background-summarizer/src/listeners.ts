// What reaches the caller's own functions. Nothing that they throw may cost a request.
import type { LRUCache } from "lru-cache";
import { type Emit, notify } from "./events.js";
import type { CallOptions, Config } from "./options.js";
import type { Report } from "./report.js";

/** Where one call's events and reports go. A preview's go nowhere. */
export interface Listeners {
  emit: Emit;
  /** An agent would meet the same warning on every step. The subject defaults to the conversation. */
  warnOnce(code: string, message: string, subject?: string): void;
  onReport(report: Report): void;
}

/** `warned` holds the warnings that were given, by their code and subject. */
export function listenersFor(
  { onEvent, onReport }: Config,
  { scope = "", preview }: CallOptions,
  warned: LRUCache<string, { scope: string }>,
  conversationId?: string,
): Listeners {
  if (preview) return { emit() {}, warnOnce() {}, onReport() {} };
  const emit: Emit = (event) =>
    notify(onEvent, { ...event, scope, ...(conversationId && { conversationId }) });
  return {
    emit,
    warnOnce(code, message, subject = conversationId) {
      if (warned.get(`${code} ${subject}`)) return;
      warned.set(`${code} ${subject}`, { scope });
      emit({ type: "warning", code, message });
    },
    onReport: (report) => notify(onReport, report),
  };
}
