import type { ModelCall } from "@elbowroom/logs";
import { addUpDollars, charge, type Dollars, findRates, promptTokens } from "./prices.js";

/** Calls, added up. */
export interface Totals {
  steps: number;
  tokens: { input: number; cacheRead: number; cacheWrite: number; output: number };
  /** The part of `tokens.cacheWrite` that was kept for an hour. */
  cacheWrite1hTokens: number;
  /** The dollars for each kind of token, in the calls whose price is known. */
  usdByKind: Dollars;
  /** The part of those dollars that is due to long-context price tiers. */
  tierUsd: number;
  /** The models whose price is not known. */
  unpriced: string[];
}

/** Adds up calls at their list prices. */
export class Ledger {
  readonly totals: Totals = {
    steps: 0,
    tokens: { input: 0, cacheRead: 0, cacheWrite: 0, output: 0 },
    cacheWrite1hTokens: 0,
    usdByKind: { cacheRead: 0, cacheWrite5m: 0, cacheWrite1h: 0, input: 0, output: 0 },
    tierUsd: 0,
    unpriced: [],
  };
  #isPriced = false;

  /** The dollars for the calls whose price is known, or null if there is none. */
  get usd(): number | null {
    return this.#isPriced ? addUpDollars(this.totals.usdByKind) : null;
  }

  add({ purpose, model, tokens, atMs }: ModelCall): void {
    const { totals } = this;
    if (purpose === "reply") totals.steps++;
    addTo(totals.tokens, tokens);
    totals.cacheWrite1hTokens += tokens.cacheWrite1h ?? 0;
    const [rates, base] = [promptTokens(tokens), 0].map((size) => findRates(model, size, atMs));
    if (rates && base) {
      const charges = charge(tokens, rates);
      addTo(totals.usdByKind, charges);
      totals.tierUsd += addUpDollars(charges) - addUpDollars(charge(tokens, base));
      this.#isPriced = true;
    } else if (!totals.unpriced.includes(model ?? "unnamed")) {
      totals.unpriced.push(model ?? "unnamed");
    }
  }
}

function addTo<Key extends string>(total: Record<Key, number>, more: NoInfer<Record<Key, number>>) {
  for (const key of Object.keys(total) as Key[]) total[key] += more[key];
}
