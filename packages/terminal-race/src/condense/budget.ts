import { estimateTokens } from "./estimate-tokens.js";

/** Deeply indented text comes near this. Whatever packs tighter is a repeat, or blank. */
const MAX_CHARS_PER_TOKEN = 12;

/** A limit on text in tokens, in characters or in both. */
export class Budget {
  /** No longer text can fit. */
  readonly maxChars: number;
  readonly #maxTokens: number;

  constructor(maxTokens = Number.POSITIVE_INFINITY, maxChars = Number.POSITIVE_INFINITY) {
    this.#maxTokens = maxTokens;
    this.maxChars = Math.min(maxChars, maxTokens * MAX_CHARS_PER_TOKEN);
  }

  /** How much of the budget `text` takes: 1 is all of it. */
  share(text: string): number {
    const ofChars = text.length / this.maxChars;
    if (!Number.isFinite(this.#maxTokens)) return ofChars;
    return Math.max(ofChars, estimateTokens(text) / this.#maxTokens);
  }
}
