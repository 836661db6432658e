import type { ModelCall } from "@elbowroom/logs";
import {
  addUpDollars,
  type CachedRequest,
  charge,
  priceRelative,
  RELATIVE_RATES,
  usageOf,
} from "../../cost/charge.js";
import type { Prices } from "../../cost/prices.js";
import { type BilledStep, priceStep } from "../../replay/measures/bill.js";
import type { ReplayInput } from "../../replay/replay-input.js";
import { sum } from "../../sum.js";
import type { WholeLog } from "../accounts.js";
import { findCacheMisses } from "../cache-misses.js";

/** What was sent in the place of a real call. */
export type Replayed = BilledStep & { call: ModelCall };

/** What one conversation's calls cost, and what other requests in their place would have. */
export function priceTrial(
  { account, log, isCounted }: WholeLog,
  input: ReplayInput,
  prices: Prices,
) {
  // Subagents are part of the bill, and are not played.
  const calls = [account, ...account.subagents].flatMap((one) => one.calls);
  const played = input.steps.flatMap(({ call }) => (call && isCounted(call) ? call : []));
  const isInDollars = calls.every((call) => prices.rates(call));
  const charges = (call: ModelCall) =>
    charge(call.tokens, (isInDollars && prices.rates(call)) || RELATIVE_RATES);
  const total = (call: ModelCall) => addUpDollars(charges(call));

  // The provider would have lost its cache at the same moments under a target.
  const idleMs = new Map(input.steps.map(({ call, idleMs }) => [call, idleMs]));
  const cachedShares = new Map(
    findCacheMisses(log, input.cacheTtlMs).map(({ call, cause, cachedShare }) => [
      call,
      cause === "compaction" && (idleMs.get(call) ?? 0) <= input.cacheTtlMs ? 1 : cachedShare,
    ]),
  );
  const priceInPlaceOf = (call: ModelCall) => (request: CachedRequest) => {
    const usd = isInDollars ? prices.of({ ...call, tokens: usageOf(request, input.usage) }) : null;
    return usd ?? priceRelative(request);
  };

  return {
    /** Where any model's price is unknown, all costs are in multiples of a plain input token. */
    isInDollars,
    realTotal: sum(calls, total),
    /** The input of the calls that a forecast plays again. */
    realInput: sum(played, (call) => total(call) - charges(call).output),
    /** The agent's own summaries, which a target makes needless. */
    realSummaries: sum(account.calls, (call) => (call.purpose === "summary" ? total(call) : 0)),
    ofSteps: (steps: readonly Replayed[], sizes: { scale: number; unloggedTokens: number }) =>
      sum(steps, (step) => {
        const cachedShare = cachedShares.get(step.call) ?? 1;
        return priceStep(step, { ...sizes, price: priceInPlaceOf(step.call), cachedShare });
      }),
  };
}
