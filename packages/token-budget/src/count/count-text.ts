import { InvalidInputError } from "@elbowroom/messages";
import { checkCountOptions, describe } from "../check-options.js";
import { type ChosenRules, chooseRules } from "../rules/choose-rules.js";
import { type Countable, costOf } from "./meter.js";
import type { CountOptions } from "./tally.js";

/** A shorter text is counted sooner than it is looked up. */
const MIN_CACHED_CHARS = 64;

const countableText: Countable<string> = {
  record(text, tape) {
    tape.add("text");
    tape.add(text);
  },
  count(text, meter) {
    meter.tokens = Math.ceil(meter.count(text));
  },
};

export function countTextBy(text: string, rules: ChosenRules): number {
  if (typeof text !== "string") {
    throw new InvalidInputError("text", `must be a string, but is ${describe(text)}.`);
  }
  if (text.length >= MIN_CACHED_CHARS) return costOf(countableText, text, undefined, rules).tokens;
  return text === "" ? 0 : Math.ceil(rules.countText(text).tokens);
}

/**
 * The tokens of a text, with no framing. For OpenAI's models it equals tiktoken's count, except that
 * an unbroken run of thousands of characters is estimated. For other models it is an estimate.
 */
export function countText(text: string, options: Omit<CountOptions, "format"> = {}): number {
  checkCountOptions(options);
  return countTextBy(text, chooseRules(options.model, undefined, options.tokenizer));
}
