import { late } from "../load-late.js";
import type { TokenizerName } from "../models/tokenizer-name.js";
import { type Encoder, lazyEncoder } from "./encoder.js";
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
const estimateClaude: Encoder = (chunks) =>
  claude2(chunks).map(
    (tokens, at) => 1.035 * tokens + 0.24 * (chunks[at]?.match(SYMBOL_RUNS)?.length ?? 0),
  );

/** Anthropic's migration guide: up to 1.35 times as many tokens from Opus 4.7 on. */
const NEW_CLAUDE_FACTOR = 1.35;

/** Gemini keeps each digit, and line breaks, indents and punctuation, apart from words. */
const GEMINI_PIECES = /\d|\n+|\t+| {2,}| ?[\p{L}\p{M}]+| ?[^\s\p{L}\p{M}\d]+|\s/gu;

/** Within its pieces it merges about as o200k_base does (compared with Gemma 3's vocabulary). */
const estimateGemini: Encoder = (chunks) => {
  const pieces = chunks.map((chunk) => [...(chunk.match(GEMINI_PIECES) ?? [])]);
  const counts = o200k(pieces.flat());
  let next = 0;
  return pieces.map((own) => own.reduce((sum) => sum + (counts[next++] as number), 0));
};

/** Other vocabularies are mostly smaller than Gemini's, which shows most outside English. */
const estimateGeneric: Encoder = (chunks) =>
  estimateGemini(chunks).map(
    (tokens, at) => tokens * (NOT_ASCII.test(chunks[at] as string) ? 1.5 : 1.12),
  );

const claude = textCounter({ countChunks: estimateClaude, exact: false });

export const TOKENIZERS: Readonly<Record<TokenizerName, TextCounter>> = {
  o200k_base: textCounter({ countChunks: o200k, exact: true, splitsCamelCase: true }),
  cl100k_base: textCounter({ countChunks: cl100k, exact: true }),
  claude,
  "claude-4.7": (text) => ({ tokens: claude(text).tokens * NEW_CLAUDE_FACTOR, exact: false }),
  gemini: textCounter({ countChunks: estimateGemini, exact: false }),
  generic: textCounter({ countChunks: estimateGeneric, exact: false }),
};
