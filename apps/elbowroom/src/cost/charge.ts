import type { BilledTokens } from "@elbowroom/logs";

/** A price for each kind of token: for one token in a rate, and for all of them in a charge. */
export interface Dollars {
  cacheRead: number;
  cacheWrite5m: number;
  cacheWrite1h: number;
  input: number;
  output: number;
}

/** Typical rates, as multiples of the plain input price. What the cache lacks is written to it. */
export const RELATIVE_RATES: Dollars = {
  cacheRead: 0.1,
  cacheWrite5m: 1.25,
  cacheWrite1h: 1.25,
  input: 1.25,
  output: 5,
};

/** A request that was not really sent, or not in this form. */
export interface CachedRequest {
  tokens: number;
  /** How many of them are read from the cache. */
  cachedTokens: number;
  outputTokens?: number;
}

/** What each kind of token costs. Every price in the app is worked out here. */
export function charge(tokens: BilledTokens, rates: Dollars): Dollars {
  const { cacheWrite1h = 0 } = tokens;
  return {
    cacheRead: tokens.cacheRead * rates.cacheRead,
    cacheWrite5m: (tokens.cacheWrite - cacheWrite1h) * rates.cacheWrite5m,
    cacheWrite1h: cacheWrite1h * rates.cacheWrite1h,
    input: tokens.input * rates.input,
    output: tokens.output * rates.output,
  };
}

export function addUpDollars(usd: Dollars): number {
  return usd.cacheRead + usd.cacheWrite5m + usd.cacheWrite1h + usd.input + usd.output;
}

export function addUpTokens(calls: readonly { tokens: BilledTokens }[]): Required<BilledTokens> {
  const total = { input: 0, cacheRead: 0, cacheWrite: 0, cacheWrite1h: 0, output: 0 };
  for (const { tokens } of calls) {
    total.input += tokens.input;
    total.cacheRead += tokens.cacheRead;
    total.cacheWrite += tokens.cacheWrite;
    total.cacheWrite1h += tokens.cacheWrite1h ?? 0;
    total.output += tokens.output;
  }
  return total;
}

/** The size of the request that a call sent. */
export function promptTokens({ input, cacheRead, cacheWrite }: BilledTokens): number {
  return input + cacheRead + cacheWrite;
}

/** The usage that a request would have. What the cache lacks is paid for as it was in `like`. */
export function usageOf(request: CachedRequest, like?: BilledTokens): BilledTokens {
  const { tokens, cachedTokens: cacheRead, outputTokens: output = 0 } = request;
  const fresh = tokens - cacheRead;
  if (!like || like.input + like.cacheWrite === 0) {
    return { input: 0, cacheRead, cacheWrite: fresh, output };
  }
  const scale = fresh / (like.input + like.cacheWrite);
  const [cacheWrite, cacheWrite1h] = [like.cacheWrite * scale, (like.cacheWrite1h ?? 0) * scale];
  return { input: like.input * scale, cacheRead, cacheWrite, cacheWrite1h, output };
}

/** A request's price at typical rates, as a multiple of the plain input price. */
export function priceRelative(request: CachedRequest): number {
  return addUpDollars(charge(usageOf(request), RELATIVE_RATES));
}
