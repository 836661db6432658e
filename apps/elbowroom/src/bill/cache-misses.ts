import type { LogContent, ModelCall } from "@elbowroom/logs";
import { promptTokens } from "../cost/charge.js";

// Caches work in blocks and lag a little, so a loss under either of these is no miss.
const MIN_LOST_TOKENS = 1024;
const MIN_LOST_SHARE = 0.1;

export type Cause = "pause" | "model" | "compaction" | "unknown";

/** A call that paid again for a prefix that the call before had sent. */
export interface CacheMiss {
  call: ModelCall;
  /** The reply that it was for, counted from 1. */
  step: number;
  cause: Cause;
  tokens: number;
  /** How much of that prefix the cache did have. */
  cachedShare: number;
}

export function findCacheMisses(log: LogContent, ttlMs: number): CacheMiss[] {
  const afterCompaction = new Set(
    log.compactions.map(({ before }) => log.messages.slice(before).find(({ call }) => call)?.call),
  );
  const misses: CacheMiss[] = [];
  let previous: ModelCall | undefined;
  let step = 1;
  for (const call of log.calls) {
    if (call.purpose === "aside") continue;
    const expected = Math.min(
      promptTokens(call.tokens),
      previous ? promptTokens(previous.tokens) : 0,
    );
    const tokens = expected - call.tokens.cacheRead;
    if (previous && tokens >= Math.max(MIN_LOST_TOKENS, MIN_LOST_SHARE * expected)) {
      const isCompaction = call.purpose === "summary" || afterCompaction.has(call);
      const cause = isCompaction ? "compaction" : findCause(call, previous, ttlMs);
      const cachedShare = call.tokens.cacheRead / expected;
      misses.push({ call, step, cause, tokens, cachedShare });
    }
    if (call.purpose === "reply") step++;
    previous = call;
  }
  return misses;
}

function findCause(call: ModelCall, previous: ModelCall, ttlMs: number): Cause {
  if (call.model !== previous.model) return "model";
  return call.atMs && previous.atMs && call.atMs - previous.atMs > ttlMs ? "pause" : "unknown";
}
