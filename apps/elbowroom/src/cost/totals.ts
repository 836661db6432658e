import type { ModelCall } from "@elbowroom/logs";
import { addUpDollars, addUpTokens, charge, type Dollars, promptTokens } from "./charge.js";
import { LIST_PRICES, type PricedCall, type Prices } from "./prices.js";

/** Calls, added up. */
export interface Totals {
  steps: number;
  tokens: { input: number; cacheRead: number; cacheWrite: number; output: number };
  /** The part of `tokens.cacheWrite` that was kept for an hour. */
  cacheWrite1hTokens: number;
  /** For the calls whose price is known, or null if there is none. */
  usd: number | null;
  usdByKind: Dollars;
  /** The part of the dollars that is due to long-context price tiers. */
  tierUsd: number;
  /** The part that is due to fast, priority or regional service. */
  surchargeUsd: number;
  /** The part that rests on a sibling's price. */
  guessedUsd: number;
  /** The models that were priced as another. */
  guessed: { model: string; pricedAs: string }[];
  /** The models whose price is not known. */
  unpriced: string[];
}

/** Adds up calls, each at the price of its own time. */
export function addUpCalls(
  calls: readonly (PricedCall & Partial<Pick<ModelCall, "purpose">>)[],
  prices: Prices = LIST_PRICES,
): Totals {
  const { cacheWrite1h, ...tokens } = addUpTokens(calls);
  const totals: Totals = {
    steps: calls.filter(({ purpose = "reply" }) => purpose === "reply").length,
    tokens,
    cacheWrite1hTokens: cacheWrite1h,
    usd: null,
    usdByKind: { cacheRead: 0, cacheWrite5m: 0, cacheWrite1h: 0, input: 0, output: 0 },
    tierUsd: 0,
    surchargeUsd: 0,
    guessedUsd: 0,
    guessed: [],
    unpriced: [],
  };
  for (const call of calls) {
    const { model = "unnamed", tokens, atMs } = call;
    const [rates, shortRates] = [prices.rates(call), prices.rates(call, 0)];
    if (!rates || !shortRates) {
      if (!totals.unpriced.includes(model)) totals.unpriced.push(model);
      continue;
    }
    const charges = charge(tokens, rates);
    const usd = addUpDollars(charges);
    addTo(totals.usdByKind, charges);
    totals.usd = (totals.usd ?? 0) + usd;
    if (rates !== shortRates) totals.tierUsd += usd - addUpDollars(charge(tokens, shortRates));
    if (call.tier || call.isRegional) {
      totals.surchargeUsd += usd - (prices.of({ model, tokens, atMs }) ?? 0);
    }
    const pricedAs = prices.guessedFrom(model);
    if (!pricedAs) continue;
    totals.guessedUsd += usd;
    if (!totals.guessed.some((one) => one.model === model))
      totals.guessed.push({ model, pricedAs });
  }
  return totals;
}

function addTo(total: Dollars, more: Dollars): void {
  total.cacheRead += more.cacheRead;
  total.cacheWrite5m += more.cacheWrite5m;
  total.cacheWrite1h += more.cacheWrite1h;
  total.input += more.input;
  total.output += more.output;
}

/** Orders by dollars, and where those are not known, by tokens. */
export function dearestFirst(a: Totals, b: Totals): number {
  const size = ({ tokens }: Totals) => promptTokens(tokens) + tokens.output;
  return addUpDollars(b.usdByKind) - addUpDollars(a.usdByKind) || size(b) - size(a);
}
