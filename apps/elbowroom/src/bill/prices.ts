import type { BilledTokens } from "@elbowroom/logs";
import { calcPrice, type ModelPrice, type PriceOptions } from "@pydantic/genai-prices";

export type { BilledTokens };

/** Dollars for each kind of token: for one token in a rate, and for all of them in a charge. */
export interface Dollars {
  cacheRead: number;
  cacheWrite5m: number;
  cacheWrite1h: number;
  input: number;
  output: number;
}

/** The list price of one call, at the time it was made, or null where the model's is not known. */
export function priceCall(
  model: string | undefined,
  tokens: BilledTokens,
  atMs?: number,
): number | null {
  const rates = findRates(model, promptTokens(tokens), atMs);
  return rates && addUpDollars(charge(tokens, rates));
}

/** The size of the request that a call sent. */
export function promptTokens({ input, cacheRead, cacheWrite }: BilledTokens): number {
  return input + cacheRead + cacheWrite;
}

/** A model's rates for a request of this size. Past a tier, the whole request pays its rate. */
export function findRates(
  model: string | undefined,
  requestTokens: number,
  atMs = Date.now(),
): Dollars | null {
  const prices = model === undefined ? undefined : findPrices(model, atMs);
  const rate = (name: string) => {
    const price = prices?.[`${name}_mtok`];
    if (price === undefined) return undefined;
    if (typeof price === "number") return price / 1e6;
    const tier = price.tiers.findLast(({ start }) => requestTokens > start);
    return (tier?.price ?? price.base) / 1e6;
  };
  if (!prices) return null;
  const input = rate("input") ?? 0;
  const cacheWrite5m = rate("cache_write") ?? input;
  return {
    cacheRead: rate("cache_read") ?? input,
    cacheWrite5m,
    cacheWrite1h: rate("cache_write_1h") ?? cacheWrite5m,
    input,
    output: rate("output") ?? 0,
  };
}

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

export function addUpDollars(dollars: Dollars): number {
  return Object.values(dollars).reduce((sum, part) => sum + part, 0);
}

/** `$12.34`, `$0.004`, `-$1.20`. */
export function formatUsd(usd: number): string {
  const size = Math.abs(usd);
  const digits = size > 0 && size < 0.01 ? 4 : 2;
  const options = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return `${usd < 0 ? "-" : ""}$${size.toLocaleString("en-US", options)}`;
}

// Prices change by the date, and some by the time of day, but only ever on the half hour.
const PRICE_PERIOD_MS = 30 * 60_000;
let last: { key: string; prices: ModelPrice | undefined } | undefined;

// A look-up searches the whole table, and a conversation asks for the same one call after call.
function findPrices(model: string, atMs: number): ModelPrice | undefined {
  const key = `${Math.floor(atMs / PRICE_PERIOD_MS)} ${model}`;
  if (last?.key !== key) last = { key, prices: lookUp(model, new Date(atMs)) };
  return last.prices;
}

function lookUp(model: string, timestamp: Date): ModelPrice | undefined {
  const find = (name: string, options?: PriceOptions) =>
    calcPrice({}, name, { ...options, timestamp })?.model_price;
  // A gateway puts the maker's name first, as in `anthropic/claude-…`, and Bedrock has its own ids.
  return (
    find(model.slice(model.lastIndexOf("/") + 1)) ??
    find(model, { providerId: model.includes("/") ? "openrouter" : "aws" })
  );
}
