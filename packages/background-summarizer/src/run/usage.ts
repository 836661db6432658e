import { DEFAULTS } from "../defaults.js";

const { countError, highUsageShare, hiddenTokens, oddHiddenTokens } = DEFAULTS.learning;

interface Expected {
  /** Our own count, or Infinity if the provider holds history that we cannot see. */
  tokens: number;
  limit: number;
  contextWindow: number | undefined;
  followsIncredible: boolean;
}

/**
 * Whether to correct our counts by a reported input. One far above ours may be true, of a gateway's
 * own prompt or a file given by URL, so it is believed the second time running, if it fits.
 */
export function judgeUsage(reported: number, expected: Expected) {
  const { tokens, limit, contextWindow = Infinity, followsIncredible } = expected;
  const unexplained = reported - tokens * countError;
  const isIncredible = unexplained > hiddenTokens;
  const isBelieved =
    reported <= contextWindow && (!isIncredible || (followsIncredible && reported <= limit));
  return {
    isIncredible,
    isBelieved,
    isHigh: isBelieved && reported > tokens * highUsageShare,
    isOdd: !isBelieved && unexplained > (reported > limit ? 0 : oddHiddenTokens),
  };
}
