import { check } from "@elbowroom/messages/internal";
import { type ChosenRules, chooseRules } from "../rules/choose-rules.js";
import { sampleIfHuge } from "../text/sample.js";
import type { Countable } from "./cost.js";
import { costOf } from "./cost-cache.js";
import { type CountOptions, checkCountOptions } from "./count-options.js";

/** A shorter text is counted sooner than it is looked up. */
const MIN_CACHED_CHARS = 64;

const countWhole = (text: string, rules: ChosenRules) =>
  text === "" ? 0 : Math.ceil(rules.countText(text).tokens);

const countableText: Countable<string> = {
  record(text, flat) {
    flat.add("text");
    flat.add(text);
  },
  count(text, sum) {
    sum.tokens = countWhole(text, sum.rules);
  },
};

/** With `maySample`, a text that no model could take is estimated. */
export function countTextBy(text: string, rules: ChosenRules, maySample = false): number {
  check(typeof text === "string", "text", "a string", text);
  if (text.length < MIN_CACHED_CHARS) return countWhole(text, rules);
  const sampled = maySample && sampleIfHuge(text, rules.countText);
  return sampled ? Math.ceil(sampled.tokens) : costOf(countableText, text, rules).tokens;
}

/**
 * The tokens of a text, with no framing. For OpenAI's models it equals tiktoken's count, except that
 * an unbroken run of thousands of characters is estimated. For other models it is an estimate.
 */
export function countText(text: string, options: Omit<CountOptions, "format"> = {}): number {
  checkCountOptions(options);
  return countTextBy(text, chooseRules(options.model, undefined, options.tokenizer));
}
