import type { AgentLog, ModelCall } from "@elbowroom/logs";
import { Caching } from "../../cost/caching.js";
import {
  addUpDollars,
  type CachedRequest,
  charge,
  priceRelative,
  RELATIVE_RATES,
} from "../../cost/charge.js";
import type { Prices } from "../../cost/prices.js";
import { priceStep, type Traffic } from "../../replay/measures/bill.js";
import type { ReplayInput } from "../../replay/replay-input.js";
import { sum } from "../../sum.js";
import { findCacheMisses } from "../cache-misses.js";

/** What a conversation's bill is for, and at what prices. */
export interface BillScope {
  prices: Prices;
  /** The calls that the bill is for. Earlier ones are played too, since they fill the history. */
  isCounted(call: ModelCall): boolean;
  /** Summaries that the log shows only in its running total. */
  unloggedCalls: readonly ModelCall[];
  /** They are part of the bill, and are not played. */
  subagentCalls: readonly ModelCall[];
}

/** What one conversation's calls cost, and what other requests in their place would have. */
export class TrialPrices {
  /** Where any model's price is unknown, all costs are in multiples of a plain input token. */
  readonly isInDollars: boolean;
  readonly realTotal: number;
  /** The input of the calls that a forecast plays again. */
  readonly realInput: number;
  /** The agent's own summaries, which a target makes needless. */
  readonly realSummaries: number;
  readonly #cachedShares: Map<ModelCall, number>;
  readonly #caching: Caching;

  constructor(
    log: AgentLog,
    private readonly input: ReplayInput,
    private readonly scope: BillScope,
    private readonly scale: number,
  ) {
    const { prices, isCounted, unloggedCalls, subagentCalls } = scope;
    const ratesOf = (call: ModelCall) => prices.rates(call);
    const own = [...log.calls.filter(isCounted), ...unloggedCalls];
    const calls = [...own, ...subagentCalls];
    this.#caching = new Caching(
      input.size.model,
      input.steps.flatMap(({ call }) => call ?? []),
      prices,
    );
    this.isInDollars = calls.every(ratesOf);
    const charges = (call: ModelCall) =>
      charge(call.tokens, (this.isInDollars && ratesOf(call)) || RELATIVE_RATES);
    const total = (call: ModelCall) => addUpDollars(charges(call));
    const played = this.counted(input.steps).flatMap(({ call }) => call ?? []);
    this.realTotal = sum(calls, total);
    this.realInput = sum(played, (call) => total(call) - charges(call).output);
    this.realSummaries = sum(own, (call) => (call.purpose === "summary" ? total(call) : 0));

    // The provider would have lost its cache at the same moments under a target.
    const { ttlMs } = input.caching;
    const idleMs = new Map(input.steps.map(({ call, idleMs }) => [call, idleMs]));
    this.#cachedShares = new Map(
      findCacheMisses(log, ttlMs).map(({ call, cause, cachedShare }) => [
        call,
        cause === "compaction" && (idleMs.get(call) ?? 0) <= ttlMs ? 1 : cachedShare,
      ]),
    );
  }

  /** Of a list with an item for each step, the items that the bill is for. */
  counted<T>(items: readonly T[]): T[] {
    return items.filter((_, at) => {
      const call = this.input.steps[at]?.call;
      return call && this.scope.isCounted(call);
    });
  }

  ofSteps(steps: readonly Traffic[], unloggedTokens: number): number {
    const { input, scale } = this;
    return sum(this.counted([...steps.entries()]), ([at, traffic]) => {
      const call = input.steps[at]?.call;
      const price = (request: CachedRequest) =>
        (this.isInDollars && call ? this.#caching.price(request, call) : null) ??
        priceRelative(request);
      const cachedShare = (call && this.#cachedShares.get(call)) ?? 1;
      return priceStep(traffic, { price, cachedShare, unloggedTokens, scale });
    });
  }
}
