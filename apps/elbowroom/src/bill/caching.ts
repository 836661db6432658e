import type { ModelCall } from "@elbowroom/logs";
import { getModel } from "@elbowroom/token-budget";
import type { Rates } from "../replay/measures/bill.js";
import { sum } from "../sum.js";
import { findRates } from "./prices.js";

const MINUTE_MS = 60_000;

/** How a conversation's agent used the provider's cache, as its calls show. */
export class Caching {
  /** How long an unused prefix is kept. */
  readonly ttlMs: number;
  readonly #shares: { input: number; cacheWrite5m: number; cacheWrite1h: number };

  constructor(model: string | undefined, calls: readonly ModelCall[]) {
    const input = sum(calls, ({ tokens }) => tokens.input);
    const written = sum(calls, ({ tokens }) => tokens.cacheWrite);
    const forAnHour = sum(calls, ({ tokens }) => tokens.cacheWrite1h ?? 0);
    const all = input + written;
    this.#shares = {
      input: all && input / all,
      cacheWrite5m: all ? (written - forAnHour) / all : 1,
      cacheWrite1h: all && forAnHour / all,
    };
    const usual = getModel(model ?? "")?.cacheTtlMs ?? 5 * MINUTE_MS;
    this.ttlMs = forAnHour > written / 2 ? 60 * MINUTE_MS : usual;
  }

  /** Dollars for a token, with what is not read from the cache paid for as this agent pays. */
  rates(model: string | undefined, requestTokens: number, atMs?: number): Rates | null {
    const rates = findRates(model, requestTokens, atMs);
    if (!rates) return null;
    const kinds = ["input", "cacheWrite5m", "cacheWrite1h"] as const;
    const write = sum(kinds, (kind) => this.#shares[kind] * rates[kind]);
    return { read: rates.cacheRead, write, output: rates.output };
  }
}
