import { checkCountOptions } from "../check-options.js";
import { type CountOptions, Tally, type TokenCount } from "./tally.js";

/**
 * Counts a whole request as its provider does: framing, tool schemas, reasoning and media included.
 * Only what changed since an earlier call is tokenized.
 */
export function countTokens(request: unknown, options: CountOptions = {}): TokenCount {
  checkCountOptions(options);
  return new Tally(request, options).count;
}
