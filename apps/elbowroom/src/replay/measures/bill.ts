import type { CachedRequest } from "../../cost/charge.js";
import { sum } from "../../sum.js";
import { isMiss, type Quoting } from "./quoted-lines.js";

/** About one file. A miss costs one more request, which brings this much back. */
const REREAD_TOKENS = 2000;

export interface Sent {
  tokens: number;
  /** How many of them, from the start, the request before also held. */
  sharedTokens: number;
}

/** All that a step is billed for. */
export interface Traffic extends Sent, Quoting {
  /** A summary that was asked for before the step's request went out finds the cache as it does. */
  summaries: (Sent & { isBeforeRequest: boolean })[];
  summaryOutputTokens: number;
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
  scale: number;
}

/** What a step costs: its request, its summaries, and a reread if it is a miss. */
export function priceStep(step: Traffic, pricing: Pricing): number {
  const { price, cachedShare, unloggedTokens, scale } = pricing;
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
  const own = { ...asSent(step, cachedShare), outputTokens: step.summaryOutputTokens };
  const reread = { tokens: own.tokens + REREAD_TOKENS, cachedTokens: own.tokens };
  return sum([own, ...summaries, ...(isMiss(step) ? [reread] : [])], price);
}
