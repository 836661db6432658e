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
    pauseMs > (cacheTtlMs ?? longestCacheMs(conversation, model));
  if (targetTokens !== "auto") return { targetTokens, isCacheCold };
  const auto = new AutoTarget(model, cacheTtlMs ?? readCaching(conversation).ttlMs);
  return { targetTokens: auto.mostTokens, auto, isCacheCold };
}

/** A mark's lifetime is exact. What OpenAI's settings ask for is only the least. */
function longestCacheMs(conversation: Conversation, model: string | undefined): number {
  const { marked, ttlMs = 0 } = readCaching(conversation);
  if (marked !== "nothing") return ttlMs;
  return Math.max(ttlMs, getModel(model ?? "")?.longestCacheMs ?? UNKNOWN_CACHE_MS);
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
