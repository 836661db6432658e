import { type AgentLog, type LoggedMessage, type ModelCall, toRequest } from "@elbowroom/logs";
import { findCall, readConversation } from "@elbowroom/messages/entries";
import { promptTokens } from "../cost/charge.js";
import type { Prices } from "../cost/prices.js";
import { entryText } from "../input/entry-text.js";

// A result can take no more tokens than this, whatever else in the prompt the log leaves out.
const MAX_TOKENS_PER_CHAR = 0.5;

/** What it cost to send a tool's results again, after the first time. */
export interface Reread {
  name: string;
  tokens: number;
  usd: number | null;
}

/** A message's characters: all of them, and those in each tool's results. */
interface Size {
  chars: number;
  results: [tool: string, chars: number][];
}

/**
 * Shares out what the history had grown to at each call, by the provider's own count, among the
 * results that it held. It goes by characters, since tokenizing every log would take minutes.
 */
export function findRereads(
  log: AgentLog,
  isCounted: (call: ModelCall) => boolean,
  prices: Prices,
): Reread[] {
  const sizes = measure(log);
  const isCached = log.calls.some(({ tokens }) => tokens.cacheRead > 0);
  const rereads = new Map<string, Reread>();
  let held = { chars: 0, byTool: new Map<string, number>() };
  let resent = new Map<string, number>();
  let first: { chars: number; tokens: number } | undefined;
  const hold = (message: LoggedMessage) => {
    const { chars = 0, results = [] } = sizes.get(message) ?? {};
    held.chars += chars;
    for (const [tool, size] of results) held.byTool.set(tool, (held.byTool.get(tool) ?? 0) + size);
  };

  const compactions = new Map(log.compactions.map(({ before, history }) => [before, history]));
  for (const [at, message] of log.messages.entries()) {
    const history = compactions.get(at);
    if (history) {
      held = { chars: 0, byTool: new Map() };
      resent = new Map();
      history.forEach(hold);
    }
    const { call } = message;
    if (call) {
      const prompt = promptTokens(call.tokens);
      first ??= { chars: held.chars, tokens: prompt };
      const growth = (prompt - first.tokens) / Math.max(1, held.chars - first.chars);
      const tokensPerChar = Math.min(MAX_TOKENS_PER_CHAR, Math.max(0, growth));
      const rate = prices.rates(call)?.[isCached ? "cacheRead" : "input"];
      for (const [name, chars] of isCounted(call) ? resent : []) {
        const tokens = Math.round(chars * tokensPerChar);
        addReread(rereads, { name, tokens, usd: rate === undefined ? null : tokens * rate });
      }
      resent = new Map(held.byTool);
    }
    hold(message);
  }
  return dearestFirst(rereads);
}

/** The rereads of several conversations, by tool. */
export function addUpRereads(all: readonly Reread[]): Reread[] {
  const rereads = new Map<string, Reread>();
  for (const reread of all) addReread(rereads, reread);
  return dearestFirst(rereads);
}

function addReread(rereads: Map<string, Reread>, { name, tokens, usd }: Reread): void {
  const known = rereads.get(name) ?? { name, tokens: 0, usd: null };
  known.tokens += tokens;
  if (usd !== null) known.usd = (known.usd ?? 0) + usd;
  rereads.set(name, known);
}

function dearestFirst(rereads: ReadonlyMap<string, Reread>): Reread[] {
  return [...rereads.values()].sort((a, b) => (b.usd ?? 0) - (a.usd ?? 0) || b.tokens - a.tokens);
}

function measure(log: AgentLog): Map<LoggedMessage, Size> {
  const sizes = new Map<LoggedMessage, Size>();
  for (const messages of [log.messages, ...log.compactions.map(({ history }) => history)]) {
    const { entries } = readConversation(toRequest(log, messages), { format: log.format });
    const own = messages.map((): Size => ({ chars: 0, results: [] }));
    entries.forEach((entry, at) => {
      const [size, chars] = [own[entry.index], entryText(entry).length];
      if (!size) return;
      size.chars += chars;
      if (entry.role === "tool") size.results.push([findCall(entries, at)?.name ?? "other", chars]);
    });
    for (const [at, message] of messages.entries()) {
      const size = own[at];
      if (size && !sizes.has(message)) sizes.set(message, size);
    }
  }
  return sizes;
}
