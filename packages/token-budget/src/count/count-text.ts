import { check } from "@elbowroom/messages/internal";
import { Copies } from "../cache/copies.js";
import { FlatContent } from "../cache/flat-content.js";
import { checkCountOptions } from "../check-options.js";
import { type ChosenRules, chooseRules } from "../rules/choose-rules.js";
import { sampleIfHuge } from "../text/sample.js";
import type { CountOptions } from "./tally.js";

/** A shorter text is counted sooner than it is looked up. */
const MIN_CACHED_CHARS = 64;

const flat = new FlatContent();
const counted = new Copies<number>();

/** With `maySample`, a text that no model could take is estimated. */
export function countTextBy(text: string, rules: ChosenRules, maySample = false): number {
  check(typeof text === "string", "text", "a string", text);
  if (text.length < MIN_CACHED_CHARS)
    return text === "" ? 0 : Math.ceil(rules.countText(text).tokens);

  const sampled = maySample ? sampleIfHuge(text, rules.countText) : undefined;
  if (sampled) return Math.ceil(sampled.tokens);

  flat.add(rules.id);
  flat.add(text);
  const known = counted.get(flat);
  const fingerprint = known === undefined ? flat.fingerprint() : 0;
  flat.clear();
  if (known !== undefined) return known;
  const tokens = Math.ceil(rules.countText(text).tokens);
  counted.offer(fingerprint, [rules.id, text], tokens);
  return tokens;
}

/**
 * The tokens of a text, with no framing. For OpenAI's models it equals tiktoken's count, except that
 * an unbroken run of thousands of characters is estimated. For other models it is an estimate.
 */
export function countText(text: string, options: Omit<CountOptions, "format"> = {}): number {
  checkCountOptions(options);
  return countTextBy(text, chooseRules(options.model, undefined, options.tokenizer));
}
