import { sum } from "../../sum.js";
import { isMiss, type Quoting } from "./quoted-lines.js";

/** About one file. A miss costs one more request, which brings this much back. */
const REREAD_TOKENS = 2000;

/** The price of a token, in any unit. */
export interface Rates {
  read: number;
  /** For input that the cache does not have. */
  write: number;
  output: number;
}

/** Typical rates, as multiples of the plain input price. */
export const RELATIVE_RATES: Rates = { read: 0.1, write: 1.25, output: 5 };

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
export interface Tariff {
  ratesFor(requestTokens: number): Rates;
  /** How much of the shared prefix the cache still has, from 0 to 1. */
  cachedShare: number;
  /** The system prompt and tools that the recording leaves out. */
  unloggedTokens: number;
  /** The provider's tokens for one of ours. */
  scale: number;
}

/** What a step costs: its request, its summaries, and a reread if it is a miss. */
export function priceStep(step: Traffic, tariff: Tariff): number {
  const { ratesFor, cachedShare, unloggedTokens, scale } = tariff;
  const whole = (tokens: number) => tokens * scale + unloggedTokens;
  const price = ({ tokens, sharedTokens }: Sent, share: number) => {
    const { read, write } = ratesFor(whole(tokens));
    const cached = sharedTokens > 0 ? whole(sharedTokens) * share : 0;
    return cached * read + (whole(tokens) - cached) * write;
  };
  const { read, write, output } = ratesFor(whole(step.tokens));
  const summaries = sum(step.summaries, (sent) =>
    // One that shares nothing is a transcript of its own, with no prompt of the agent's before it.
    sent.sharedTokens > 0
      ? price(sent, sent.isBeforeRequest ? cachedShare : 1)
      : sent.tokens * scale * write,
  );
  const reread = isMiss(step) ? whole(step.tokens) * read + REREAD_TOKENS * write : 0;
  return price(step, cachedShare) + summaries + step.summaryOutputTokens * output + reread;
}

/** A request's price in a cache that never expires, as a multiple of the plain input price. */
export function priceWarm({ tokens, sharedTokens }: Sent): number {
  return sharedTokens * RELATIVE_RATES.read + (tokens - sharedTokens) * RELATIVE_RATES.write;
}
