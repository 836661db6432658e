import { bareName } from "./spellings.js";

/**
 * How a model's text is counted. The first two are exact. `claude-4.7` is the tokenizer that came
 * with Claude Opus 4.7; `generic` is a cautious estimate for every other model.
 */
export type TokenizerName =
  "o200k_base" | "cl100k_base" | "claude" | "claude-4.7" | "gemini" | "generic";

/** The tokenizer of a model, by its name alone, so that it is known for models not yet listed. */
export function tokenizerName(model: string): TokenizerName {
  const name = bareName(model);
  if (name.startsWith("claude")) {
    const older = /^claude-(?:[23]|v[12]|instant|[a-z]+-(?:3|4(?!-[7-9](?!\d))))/.test(name);
    return older ? "claude" : "claude-4.7";
  }
  if (/^(?:gemini|gemma|learnlm)/.test(name)) return "gemini";
  if (/^gpt-(?:3-5|4(?!o|-[15](?!\d)))|^text-embedding-(?:3|ada)/.test(name)) return "cl100k_base";
  const isOpenAi = /^(?:gpt-(?:\d|oss|audio|realtime)|o\d(?:-|$)|chatgpt|codex|computer-use)/;
  return isOpenAi.test(name) ? "o200k_base" : "generic";
}
