import { type Conversation, readCaching } from "@elbowroom/messages/entries";
import { getModel } from "@elbowroom/token-budget";
import type { ReadRequest } from "./call.js";
import { AutoTarget } from "./plan/auto-target.js";
import type { Goals } from "./plan/thresholds.js";

/** No provider's cache is shorter. */
const SHORTEST_CACHE_MS = 5 * 60_000;
/** For a maker that states no longest life. */
const UNKNOWN_CACHE_MS = 24 * 3_600_000;
/**
 * The one cache that is taken for gone before that is certain: that of gpt-4o and the o series, which
 * seldom outlasts ten minutes. A hit there saves so little that a wrong guess costs less than waiting.
 */
const IN_MEMORY_CACHE = { usualMs: 10 * 60_000, longestMs: 3_600_000, leastReadPrice: 0.25 };

/** What the options ask of one call, given its model's prices and prompt cache. */
export function goalsFor(
  { conversation, budgetKey, options, config }: ReadRequest,
  idleMs: () => number,
): Omit<Goals, "cause" | "focus"> {
  const { startAt, lateTokens, blockAt, targetTokens, cacheTtlMs } = config;
  const hasModel = (options.summarize ?? config.summarize) !== undefined;
  const goals = { startAt, lateTokens, blockAt, hasModel };
  if (targetTokens === undefined) return { ...goals, targetTokens: Infinity, isCacheCold: false };
  const model = budgetKey.model ?? config.model;
  const pauseMs = idleMs();
  const isCacheCold =
    pauseMs > (cacheTtlMs ?? SHORTEST_CACHE_MS) &&
    pauseMs > (cacheTtlMs ?? cacheLifeMs(conversation, model));
  if (targetTokens !== "auto") return { ...goals, targetTokens, isCacheCold };
  const auto = new AutoTarget(model, cacheTtlMs ?? readCaching(conversation).ttlMs);
  return { ...goals, targetTokens: auto.mostTokens, auto, isCacheCold };
}

/** A mark's lifetime is exact. What OpenAI's settings ask for is only the least. */
function cacheLifeMs(conversation: Conversation, model: string | undefined): number {
  const { marked, ttlMs = 0 } = readCaching(conversation);
  if (marked !== "nothing") return ttlMs;
  const { longestCacheMs = UNKNOWN_CACHE_MS, cachePrices } = getModel(model ?? "") ?? {};
  const { leastReadPrice, longestMs, usualMs } = IN_MEMORY_CACHE;
  const isInMemory = longestCacheMs <= longestMs && (cachePrices?.read ?? 0) >= leastReadPrice;
  return Math.max(ttlMs, isInMemory ? usualMs : longestCacheMs);
}
