import { estimateTokens } from "./estimate-tokens.js";

/** Deeply indented text comes near this. Whatever packs tighter is a repeat, or blank. */
const MAX_CHARS_PER_TOKEN = 12;
/** An estimate can be a quarter too low, where one costly word fills a log. */
const SAFE_SHARE_OF_TOKENS = 0.75;
/** Words of other languages pack worse than the estimate, which knows only English, expects. */
const SAFE_CHARS_PER_TOKEN = 3.6;

/** A limit on text in tokens, in characters or in both. */
export class OutputBudget {
  /** No longer text can fit. */
  readonly maxChars: number;
  readonly #maxTokens: number;

  constructor(maxTokens = Number.POSITIVE_INFINITY, maxChars = Number.POSITIVE_INFINITY) {
    this.#maxTokens = maxTokens;
    this.maxChars = Math.min(maxChars, maxTokens * MAX_CHARS_PER_TOKEN);
  }

  /** The share that can be filled with no risk of going over. */
  get safeShare(): number {
    return Number.isFinite(this.#maxTokens) ? SAFE_SHARE_OF_TOKENS : 1;
  }

  /** The same budget, for text that is being cut anyway and so need not fill it. */
  cautious(): OutputBudget {
    const maxChars = Math.min(this.maxChars, this.#maxTokens * SAFE_CHARS_PER_TOKEN);
    return new OutputBudget(this.#maxTokens, maxChars);
  }

  /** How much of the budget `text` takes: 1 is all of it. */
  share(text: string): number {
    const ofChars = text.length / this.maxChars;
    if (!Number.isFinite(this.#maxTokens)) return ofChars;
    return Math.max(ofChars, estimateTokens(text) / this.#maxTokens);
  }
}
