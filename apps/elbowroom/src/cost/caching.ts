import type { BilledTokens, ModelCall } from "@elbowroom/logs";
import { getModel } from "@elbowroom/token-budget";
import { sum } from "../sum.js";
import { type CachedRequest, usageOf } from "./charge.js";
import { LIST_PRICES, type PricedCall, type Prices } from "./prices.js";

const MINUTE_MS = 60_000;
/** The shortest that providers keep an unused prefix. */
export const SHORTEST_CACHE_MS = 5 * MINUTE_MS;

/** How a conversation's agent used the provider's cache, as its calls show. */
export class Caching {
  /** How long an unused prefix is kept. */
  readonly ttlMs: number;
  readonly #uncached: BilledTokens;

  constructor(
    model: string | undefined,
    calls: readonly Pick<ModelCall, "tokens">[],
    private readonly prices: Prices = LIST_PRICES,
  ) {
    const total = (kind: keyof BilledTokens) => sum(calls, ({ tokens }) => tokens[kind] ?? 0);
    const [input, cacheWrite, cacheWrite1h] = [
      total("input"),
      total("cacheWrite"),
      total("cacheWrite1h"),
    ];
    this.#uncached = { input, cacheWrite, cacheWrite1h, cacheRead: 0, output: 0 };
    const usual = getModel(model ?? "")?.cacheTtlMs ?? SHORTEST_CACHE_MS;
    this.ttlMs = cacheWrite1h > cacheWrite / 2 ? 60 * MINUTE_MS : usual;
  }

  /** Dollars for a request in the place of a call, with the cache used as this agent uses it. */
  price(request: CachedRequest, call: Omit<PricedCall, "tokens">): number | null {
    return this.prices.of({ ...call, tokens: usageOf(request, this.#uncached) });
  }
}
