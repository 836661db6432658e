import { promptTokens, usageOf } from "../../cost/charge.js";
import type { PricedCall } from "../../cost/prices.js";

/** A call of the agent's own. */
export interface MeteredStep extends PricedCall {
  conversationId: string | undefined;
  /** The compacted request's size over the whole one's. Only one of the two was sent. */
  compactedShare: number;
  /** Whether the compacted request's prefix changed here. */
  isCompaction: boolean;
}

/**
 * What steps that were only observed would have been billed in their compacted form. That gets the
 * share of cache hits that the real one got, and none at a compaction.
 */
export function estimateCompacted(steps: readonly MeteredStep[]): PricedCall[] {
  const previous = new Map<string | undefined, { whole: number; compacted: number }>();
  return steps.map((step) => {
    const { conversationId, compactedShare, isCompaction, tokens: real } = step;
    const whole = promptTokens(real);
    const compacted = Math.round(whole * compactedShare);
    const before = previous.get(conversationId) ?? { whole, compacted };
    previous.set(conversationId, { whole, compacted });
    if (compacted === whole && before.compacted === before.whole) return step;

    const hitShare = isCompaction ? 0 : Math.min(1, real.cacheRead / before.whole);
    const cachedTokens = Math.min(compacted, hitShare * before.compacted);
    const request = { tokens: compacted, cachedTokens, outputTokens: real.output };
    return { ...step, tokens: usageOf(request, real) };
  });
}
