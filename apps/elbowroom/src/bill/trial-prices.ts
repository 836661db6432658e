import type { AgentLog, ModelCall } from "@elbowroom/logs";
import {
  addUpDollars,
  type CachedRequest,
  charge,
  priceRelative,
  RELATIVE_RATES,
} from "../cost/charge.js";
import { LIST_PRICES } from "../cost/prices.js";
import { priceStep, type Traffic } from "../replay/measures/bill.js";
import type { ReplayInput } from "../replay/replay-input.js";
import { sum } from "../sum.js";
import { findCacheMisses } from "./cache-misses.js";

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

  constructor(
    log: AgentLog,
    private readonly course: ReplayInput,
    private readonly isCounted: (call: ModelCall) => boolean,
    private readonly scale: number,
  ) {
    const ratesOf = (call: ModelCall) => LIST_PRICES.rates(call);
    const calls = log.calls.filter(isCounted);
    this.isInDollars = calls.every(ratesOf);
    const charges = (call: ModelCall) =>
      charge(call.tokens, (this.isInDollars && ratesOf(call)) || RELATIVE_RATES);
    const total = (call: ModelCall) => addUpDollars(charges(call));
    const played = this.counted(course.steps).flatMap(({ call }) => call ?? []);
    this.realTotal = sum(calls, total);
    this.realInput = sum(played, (call) => total(call) - charges(call).output);
    this.realSummaries = sum(calls, (call) => (call.purpose === "summary" ? total(call) : 0));

    // The provider would have lost its cache at the same moments under a target.
    const { ttlMs } = course.caching;
    const idleMs = new Map(course.steps.map(({ call, idleMs }) => [call, idleMs]));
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
      const call = this.course.steps[at]?.call;
      return call && this.isCounted(call);
    });
  }

  ofSteps(steps: readonly Traffic[], unloggedTokens: number): number {
    const { course, scale } = this;
    return sum(this.counted([...steps.entries()]), ([at, traffic]) => {
      const call = course.steps[at]?.call;
      const price = (request: CachedRequest) =>
        (this.isInDollars && call ? course.caching.price(request, call) : null) ??
        priceRelative(request);
      const cachedShare = (call && this.#cachedShares.get(call)) ?? 1;
      return priceStep(traffic, { price, cachedShare, unloggedTokens, scale });
    });
  }
}
