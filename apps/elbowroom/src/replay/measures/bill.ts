import { isDeepStrictEqual } from "node:util";
import type { Budget } from "@elbowroom/token-budget";
import type { CachedRequest } from "../../cost/charge.js";
import { entryText } from "../../input/entry-text.js";
import { sum } from "../../sum.js";
import { isMiss, type QuotedLines } from "./quoted-lines.js";
import { content, perMessage, type SentRequest } from "./sent-request.js";

/** About one file. A miss costs one more request, which brings this much back. */
const REREAD_TOKENS = 2000;

export interface Sent {
  tokens: number;
  /** How many of them, from the start, the request before also held. */
  sharedTokens: number;
}

/** All that a step is billed for. */
export interface BilledStep extends Sent, QuotedLines {
  /** A summary that was asked for before the step's request went out finds the cache as it does. */
  summaries: (Sent & { isBeforeRequest: boolean })[];
  /** The size of each summary that came back. */
  summaryTokens: number[];
}

/** What a step's price depends on, besides what was sent. */
export interface Pricing {
  /** In any unit. */
  price(request: CachedRequest): number;
  /** How much of the shared prefix the cache still has, from 0 to 1. */
  cachedShare: number;
  /** The system prompt and tools that the recording leaves out. */
  unloggedTokens: number;
  /** The provider's tokens for one of ours. */
  scale?: number;
}

/** One for each entry: equal when the provider would see the same thing, cache marks aside. */
const keysOf = perMessage((entries) =>
  entries.map(({ role, parts }) => JSON.stringify([role, parts.map(content)])),
);

/** A request's size, and how much of it a cache that holds `previous` would have. */
export function weigh(
  request: SentRequest,
  previous: SentRequest | undefined,
  budget: Budget,
): Sent {
  const { tokens, head, messages, messageTokens } = request;
  if (previous?.head !== head) return { tokens, sharedTokens: 0 };
  const at = messages.findIndex((message, at) => {
    const before = previous.messages[at];
    return message !== before && !(before && isDeepStrictEqual(keysOf(message), keysOf(before)));
  });
  const [message, before = []] = [messages[at], previous.messages[at]];
  if (!message) return { tokens, sharedTokens: tokens };
  // Some formats add a summary or an instruction to the end of a message that was already sent.
  const end = keysOf(message).findIndex((key, entry) => key !== keysOf(before)[entry]);
  const same = message.slice(0, end < 0 ? undefined : end);
  const sameTokens = sum(same, (entry) => budget.countText(entryText(entry)));
  const rest = sum(messageTokens.slice(at), Number) - Math.min(messageTokens[at] ?? 0, sameTokens);
  return { tokens, sharedTokens: tokens - rest };
}

/** What a step costs: its request, its summaries, and a reread if it is a miss. */
export function priceStep(step: BilledStep, pricing: Pricing): number {
  const { price, cachedShare, unloggedTokens, scale = 1 } = pricing;
  const whole = (tokens: number) => tokens * scale + unloggedTokens;
  const asSent = ({ tokens, sharedTokens }: Sent, share: number) => ({
    tokens: whole(tokens),
    cachedTokens: sharedTokens > 0 ? whole(sharedTokens) * share : 0,
  });
  const summaries = step.summaries.map((sent) =>
    // One that shares nothing is a transcript of its own, with no prompt of the agent's before it.
    sent.sharedTokens > 0
      ? asSent(sent, sent.isBeforeRequest ? cachedShare : 1)
      : { tokens: sent.tokens * scale, cachedTokens: 0 },
  );
  const own = { ...asSent(step, cachedShare), outputTokens: sum(step.summaryTokens, Number) };
  const reread = { tokens: own.tokens + REREAD_TOKENS, cachedTokens: own.tokens };
  return sum([own, ...summaries, ...(isMiss(step) ? [reread] : [])], price);
}
