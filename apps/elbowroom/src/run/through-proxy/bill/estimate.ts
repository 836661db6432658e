import type { Charge, Step } from "./ledger.js";

/** The shortest that providers keep a cache. */
const WARM_MS = 5 * 60_000;

interface Before {
  realTokens: number;
  otherTokens: number;
  /** The share of the request before it that the provider read from its cache. */
  hitShare: number;
  atMs: number;
}

/**
 * What the steps would have been billed in the form that was not sent: whole, or if they were only
 * observed, compacted. That form gets the cache hits that the real one got, but for compactions,
 * which cost only the compacted form its cache.
 */
export function estimateOther(steps: readonly Step[], wasObserved: boolean): Charge[] {
  const conversations = new Map<string | undefined, Before>();
  return steps.map(({ model, usage, atMs, conversationId, otherSize, isCompaction }) => {
    const { inputTokens: realTokens, cacheReadTokens: realRead } = usage;
    const otherTokens = Math.round(realTokens * otherSize);
    const first = { realTokens, otherTokens, hitShare: 0, atMs };
    const before = conversations.get(conversationId) ?? first;
    let hitShare = Math.min(1, realRead / before.realTokens);
    if (isCompaction && !wasObserved) {
      // The real request says nothing of the cache here.
      hitShare = atMs - before.atMs < WARM_MS ? before.hitShare : 0;
    }
    conversations.set(conversationId, { ...first, hitShare });
    const isSame = otherTokens === realTokens && before.otherTokens === before.realTokens;
    if (isSame) return { model, usage, atMs };

    const kept = isCompaction && wasObserved ? 0 : hitShare * before.otherTokens;
    const cacheReadTokens = Math.min(otherTokens, wasObserved ? kept : Math.max(kept, realRead));
    const scale = (otherTokens - cacheReadTokens) / Math.max(1, realTokens - realRead);
    const other = {
      inputTokens: otherTokens,
      outputTokens: usage.outputTokens,
      cacheReadTokens,
      cacheWriteTokens: usage.cacheWriteTokens * scale,
      hourWriteTokens: usage.hourWriteTokens * scale,
    };
    return { model, usage: other, atMs };
  });
}
