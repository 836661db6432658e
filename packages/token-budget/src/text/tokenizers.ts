import { late } from "../load-late.js";
import type { TokenizerName } from "../models/tokenizer-name.js";
import { lazyEncoder } from "./encoder.js";
import { type TextCounter, textCounter } from "./text-counter.js";

const o200k = lazyEncoder(late("tiktoken/encoders/o200k_base.json"));
const cl100k = lazyEncoder(late("tiktoken/encoders/cl100k_base.json"));
const claude2 = lazyEncoder(late("@anthropic-ai/tokenizer/claude.json"));

const SYMBOL_RUNS = /[!-/:-@[-`{-~]+/g;
const NOT_ASCII = /[^\0-\x7f]/;

/**
 * Anthropic has published only Claude 2's vocabulary. Later models take a little more, above all
 * for punctuation. Fitted to the growth of reported usage over every other step of a real run.
 */
function estimateClaude(chunk: string): number {
  return 1.035 * claude2(chunk) + 0.24 * (chunk.match(SYMBOL_RUNS)?.length ?? 0);
}

/** Anthropic's migration guide: up to 1.35 times as many tokens from Opus 4.7 on. */
const NEW_CLAUDE_FACTOR = 1.35;

/** Gemini keeps each digit, and line breaks, indents and punctuation, apart from words. */
const GEMINI_PIECES = /\d|\n+|\t+| {2,}| ?[\p{L}\p{M}]+| ?[^\s\p{L}\p{M}\d]+|\s/gu;

/** Within its pieces it merges about as o200k_base does (compared with Gemma 3's vocabulary). */
function estimateGemini(chunk: string): number {
  let tokens = 0;
  for (const [piece] of chunk.matchAll(GEMINI_PIECES)) tokens += o200k(piece);
  return tokens;
}

/** Other vocabularies are mostly smaller than Gemini's, which shows most outside English. */
function estimateGeneric(chunk: string): number {
  return estimateGemini(chunk) * (NOT_ASCII.test(chunk) ? 1.5 : 1.12);
}

const claude = textCounter({ countChunk: estimateClaude, exact: false });

export const TOKENIZERS: Readonly<Record<TokenizerName, TextCounter>> = {
  o200k_base: textCounter({ countChunk: o200k, exact: true, splitsCamelCase: true }),
  cl100k_base: textCounter({ countChunk: cl100k, exact: true }),
  claude,
  "claude-4.7": (text) => ({ tokens: claude(text).tokens * NEW_CLAUDE_FACTOR, exact: false }),
  gemini: textCounter({ countChunk: estimateGemini, exact: false }),
  generic: textCounter({ countChunk: estimateGeneric, exact: false }),
};
