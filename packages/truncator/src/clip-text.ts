import { CannotFitError } from "@elbowroom/messages";
import { check, checkOptions } from "@elbowroom/messages/internal";
import { clipResult } from "./shrink/clip-entry.js";
import { HEAD_SHARE, headOf, joinEnds, tailOf } from "./shrink/clip-middle.js";
import { findJson } from "./shrink/json-text.js";
import { checkedCounter, checkTokens } from "./size/check-size.js";
import { binarySearch } from "./size/search.js";
import type { CountText } from "./size/weigh-entry.js";

/** The size that `clipText` keeps to. */
export interface ClipTextOptions {
  /** The most tokens that the result may have, marker included. */
  readonly maxTokens: number;
  /** Gives the number of tokens in a text. */
  readonly countText: CountText;
}

/**
 * Keeps the first 40% and last 60% of what fits, around a marker that says how much was cut.
 * It cuts at line ends where it can, and never inside a character. JSON is shortened to whole
 * records instead. Text that fits is unchanged.
 */
export function clipText(text: string, options: ClipTextOptions): string {
  check(typeof text === "string", "text", "a string", text);
  checkOptions(options);
  const { maxTokens } = options;
  checkTokens("maxTokens", maxTokens);
  const count = checkedCounter(options.countText);
  const fits = (candidate: string) => count(candidate) <= maxTokens;
  if (fits(text)) return text;

  const marker = joinEnds(text, "", "");
  if (!fits(marker)) {
    const shortest = ["...", ""].find(fits);
    if (shortest !== undefined) return shortest;
    const needed = count("");
    const breakdown = { "empty text": needed };
    throw new CannotFitError({ needed, limit: maxTokens, breakdown, smallestRequest: "" });
  }

  if (findJson(text)) {
    const clipTo = (maxChars: number) => clipResult(text, maxChars);
    return clipTo(
      binarySearch(0, text.length - 1, (maxChars) => fits(clipTo(maxChars)), maxTokens),
    );
  }

  const room = maxTokens - count(marker);
  const headFits = (length: number) => {
    const head = headOf(text, length);
    return count(head) <= room * HEAD_SHARE && fits(joinEnds(text, head, ""));
  };
  const head = headOf(text, binarySearch(0, text.length, headFits, room));
  const withTail = (length: number) => joinEnds(text, head, tailOf(text, length));
  return withTail(
    binarySearch(0, text.length - head.length - 1, (length) => fits(withTail(length)), room),
  );
}
