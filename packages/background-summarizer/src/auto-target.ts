// When a compaction pays for itself. Costs are in multiples of a plain input token's price.
import { getModel } from "@elbowroom/token-budget";
import { checkNumber } from "./check-option.js";

export const AUTO = {
  tailTokens: 18_000,
  notesTokens: 12_000,
  leastGapTokens: 30_000,
  rereads: 2,
  margin: 1,
};
const REREAD_TOKENS = 2_000;
/** A model's summary: about 3,000 tokens, at five times the price of input. */
const SUMMARY_COST = 15_000;
/** Leaves room under a price tier for an overdue summary, and for an estimate's error. */
const TIER_SHARE = 0.8;
const USUAL_PRICES = { read: 0.1, write: 1.25, hourWrite: 2 };
const HOUR_MS = 3_600_000;

/** What a model's prompt cache costs. */
export interface CachePrices {
  read: number;
  write: number;
  /** The size to stay under, since the price rises soon after. Infinity if it never does. */
  mostTokens: number;
}

export function cachePricesOf(model: string | undefined, cacheTtlMs = 0): CachePrices {
  const info = getModel(model ?? "");
  const { read, write, hourWrite = write } = info?.cachePrices ?? USUAL_PRICES;
  const mostTokens = Math.floor((info?.longContextTokens ?? Infinity) * TIER_SHARE);
  return { read, write: cacheTtlMs >= HOUR_MS ? hourWrite : write, mostTokens };
}

/** What one compaction costs, in tokens read from the cache. */
export function compactionCost(
  { read, write }: CachePrices,
  protectedTokens: number,
  hasModel: boolean,
): number {
  const kept = AUTO.tailTokens + AUTO.notesTokens;
  const request = (protectedTokens + kept) * read;
  const rereads = AUTO.rereads * (request + REREAD_TOKENS * write);
  const summary = hasModel ? request + AUTO.leastGapTokens * read + SUMMARY_COST : 0;
  return (AUTO.margin * (kept * Math.max(0, write - read) + rereads + summary)) / read;
}

export interface AutoTargetOptions {
  /** What no compaction frees: the system prompt, the tools and the task. Default: 20,000. */
  readonly protectedTokens?: number | undefined;
  /** What a step adds to the conversation. Default: 2,000. */
  readonly stepTokens?: number | undefined;
  /** How long the cache is asked to last. On Claude, an hour costs more to write. */
  readonly cacheTtlMs?: number | undefined;
}

/**
 * The size of request at which it is cheapest to compact a steadily growing conversation, by the
 * model's cache prices. It is for an agent that compacts by itself and takes a size. It stays under
 * any rise in price, but takes no account of the window. An unknown model gets the usual prices.
 */
export function autoTarget(model: string | undefined, options: AutoTargetOptions = {}): number {
  const { protectedTokens = 20_000, stepTokens = 2_000, cacheTtlMs } = options;
  for (const [name, value] of Object.entries({ protectedTokens, stepTokens, cacheTtlMs }))
    checkNumber(name, value, 0);
  const prices = cachePricesOf(model, cacheTtlMs);
  // Growing by `gap` rereads gap² / 2 / stepTokens tokens that a compaction would have freed.
  const gap = Math.sqrt(2 * stepTokens * compactionCost(prices, protectedTokens, true));
  const kept = protectedTokens + AUTO.tailTokens + AUTO.notesTokens;
  const size = Math.round((kept + Math.max(gap, AUTO.leastGapTokens)) / 1_000) * 1_000;
  return Math.min(size, prices.mostTokens);
}
