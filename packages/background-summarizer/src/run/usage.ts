import { DEFAULTS } from "../defaults.js";
import type { Remembered } from "./conversations.js";

const { countError, highUsageShare, hiddenTokens, oddHiddenTokens } = DEFAULTS.learning;

interface Expected {
  /** Our own count, or Infinity if the provider holds history that we cannot see. */
  tokens: number;
  limit: number;
  contextWindow: number | undefined;
  lastUsage: Remembered["usage"];
}

/**
 * Whether to correct our counts by a reported input. One far above ours may be true, of a gateway's
 * own prompt or a file given by URL, so it is believed the second time running, if it fits.
 */
export function judgeUsage(reported: number, expected: Expected) {
  const { tokens, limit, contextWindow = Infinity, lastUsage } = expected;
  const isPossible = reported <= contextWindow;
  if (isPossible && reported <= tokens * countError + hiddenTokens) {
    const usage = reported > tokens * highUsageShare ? "high" : "asExpected";
    return { usage, isBelieved: true, isOdd: false } as const;
  }
  const isBelieved = isPossible && reported <= limit && lastUsage === "incredible";
  const beyond = reported - tokens * countError;
  const isOdd = !isBelieved && beyond > (reported > limit ? 0 : oddHiddenTokens);
  return { usage: "incredible", isBelieved, isOdd } as const;
}
