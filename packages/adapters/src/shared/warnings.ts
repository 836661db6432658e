import type { CompactorEvent } from "@elbowroom/background-summarizer";

/** Subjects come from requests, so there could be any number of them. */
const MAX_WARNINGS = 100;

export type WarnOnce = (code: string, message: string, scope?: string) => void;

/** Gives each warning once, since an agent meets the same one on every step. */
export function warnOnce(onEvent: (event: CompactorEvent) => unknown): WarnOnce {
  const given = new Set<string>();
  return (code, message, scope = "") => {
    if (given.has(message) || given.size >= MAX_WARNINGS) return;
    given.add(message);
    (async () => onEvent({ type: "warning", code, message, scope }))().catch(() => {});
  };
}

/** With no listener, a warning would be lost. */
export function warningPrinter(): (event: CompactorEvent) => void {
  const printed = new Set<string>();
  return (event) => {
    if (event.type !== "warning" || printed.has(event.code)) return;
    // These already come only once for each model, option or route.
    if (!/^(?:UNKNOWN|GUESSED|UNHANDLED)_/.test(event.code)) printed.add(event.code);
    console.warn(`elbowroom: ${event.message}`);
  };
}
