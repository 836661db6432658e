// What a target size needs to know of a provider's prices and prompt cache.
import { type Conversation, readCaching } from "@elbowroom/messages/entries";
import { getModel } from "@elbowroom/token-budget";
import { DEFAULTS } from "./defaults.js";
import type { Config } from "./options.js";

const { autoTokens, autoTierShare, shortestCacheMs, unknownCacheMs } = DEFAULTS.target;

/** The target in tokens, or Infinity. `"auto"` stays under the size at which the price rises. */
export function targetFor({ targetTokens = Infinity }: Config, model: string | undefined): number {
  if (targetTokens !== "auto") return targetTokens;
  const tier = getModel(model ?? "")?.longContextTokens ?? Infinity;
  return Math.min(autoTokens, Math.floor(tier * autoTierShare));
}

/** Whether the provider has forgotten this conversation's prefix after `idleMs`. */
export function isCacheCold(
  { cacheTtlMs }: Config,
  conversation: Conversation,
  model: string | undefined,
  idleMs: number,
): boolean {
  if (cacheTtlMs !== undefined) return idleMs > cacheTtlMs;
  if (idleMs <= shortestCacheMs) return false;
  const ttlMs = readCaching(conversation).ttlMs ?? getModel(model ?? "")?.cacheTtlMs;
  return idleMs > (ttlMs ?? unknownCacheMs);
}

/** Claude caches only what a request marks. Chat-shaped gateways may add marks of their own. */
export function lacksCaching(conversation: Conversation, model: string | undefined): boolean {
  const isDirect = !["openai-chat", "openai-responses", "gemini"].includes(conversation.format);
  return isDirect && /claude/i.test(model ?? "") && readCaching(conversation).marked === "nothing";
}
