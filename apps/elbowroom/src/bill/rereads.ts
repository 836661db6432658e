import { type AgentLog, type LoggedMessage, type ModelCall, toRequest } from "@elbowroom/logs";
import { findCall, readConversation } from "@elbowroom/messages/entries";
import { promptTokens } from "../cost/charge.js";
import type { Prices } from "../cost/prices.js";
import { entryText } from "../input/entry-text.js";
import { groupBy } from "../sum.js";
import type { Reread } from "./statement.js";

// A result can take no more tokens than this, whatever else in the prompt the log leaves out.
const MAX_TOKENS_PER_CHAR = 0.5;

/** The size of one of a message's entries, and the tool if it is a result. */
interface EntrySize {
  chars: number;
  tool: string | undefined;
}

/**
 * What each call paid for each tool's results that the call before had sent too. What the history
 * had grown to, by the provider's own count, is shared out by characters, since tokenizing every
 * log would take minutes.
 */
export function findRereads(
  log: AgentLog,
  isCounted: (call: ModelCall) => boolean,
  prices: Prices,
): Reread[] {
  const sizes = measure(log);
  const isCached = log.calls.some(({ tokens }) => tokens.cacheRead > 0);
  const rereads: Reread[] = [];
  let held = { chars: 0, byTool: new Map<string, number>() };
  let resent = new Map<string, number>();
  let first: { chars: number; tokens: number } | undefined;
  const hold = (message: LoggedMessage) => {
    for (const { chars, tool } of sizes.get(message) ?? []) {
      held.chars += chars;
      if (tool !== undefined) held.byTool.set(tool, (held.byTool.get(tool) ?? 0) + chars);
    }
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
        rereads.push({ name, tokens, usd: rate === undefined ? null : tokens * rate });
      }
      resent = new Map(held.byTool);
    }
    hold(message);
  }
  return rereads;
}

function measure(log: AgentLog): Map<LoggedMessage | undefined, EntrySize[]> {
  // A compaction may keep a result without its call, so the whole conversation has the last word.
  const lists = [...log.compactions.map(({ history }) => history), log.messages];
  const groups = lists.flatMap((messages) => {
    const { entries } = readConversation(toRequest(log, messages), { format: log.format });
    const sizes = entries.map((entry, at) => ({
      message: messages[entry.index],
      chars: entryText(entry).length,
      tool: entry.role === "tool" ? (findCall(entries, at)?.name ?? "other") : undefined,
    }));
    return [...groupBy(sizes, ({ message }) => message)];
  });
  return new Map(groups);
}
