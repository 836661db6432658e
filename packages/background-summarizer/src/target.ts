// What a target size needs to know of a provider's prices and prompt cache.
import { type Conversation, readCaching } from "@elbowroom/messages/entries";
import { getModel } from "@elbowroom/token-budget";
import type { Config } from "./options.js";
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
/** From this size on, a conversation that asks for no caching is worth a warning. */
const UNCACHED_WARNING_TOKENS = 20_000;

/** What the option `targetTokens` asks of one call. */
export function targetGoals(
  { targetTokens, cacheTtlMs }: Config,
  conversation: Conversation,
  model: string | undefined,
  idleMs: () => number,
): Pick<Goals, "targetTokens" | "auto" | "isCacheCold"> {
  if (targetTokens === undefined) return { targetTokens: Infinity, isCacheCold: false };
  const pauseMs = idleMs();
  const isCacheCold =
    pauseMs > (cacheTtlMs ?? SHORTEST_CACHE_MS) &&
    pauseMs > (cacheTtlMs ?? cacheLifeMs(conversation, model));
  if (targetTokens !== "auto") return { targetTokens, isCacheCold };
  const auto = new AutoTarget(model, cacheTtlMs ?? readCaching(conversation).ttlMs);
  return { targetTokens: auto.mostTokens, auto, isCacheCold };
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

/** Claude caches only what a request marks. Chat-shaped gateways may add marks of their own. */
export function lacksCaching(
  conversation: Conversation,
  model: string | undefined,
  tokens: number,
): boolean {
  if (tokens < UNCACHED_WARNING_TOKENS) return false;
  const isDirect = !["openai-chat", "openai-responses", "gemini"].includes(conversation.format);
  return isDirect && /claude/i.test(model ?? "") && readCaching(conversation).marked === "nothing";
}
