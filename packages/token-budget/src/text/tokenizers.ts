import type { Vocabulary } from "#late";
import { late } from "../load-late.js";
import type { TokenizerName } from "../models/tokenizer-name.js";
import { type CountPiece, loadMerger, loadTiktoken } from "./merge.js";
import { mayHaveNewLetters, translatePattern, UP_TO_A_SPACE } from "./pattern.js";
import { type TextCounter, textCounter } from "./text-counter.js";

/** A vocabulary takes long to load, so each waits for its first text. */
function onFirstUse(make: () => TextCounter): TextCounter {
  let counter: TextCounter | undefined;
  return (text) => {
    counter ??= make();
    return counter(text);
  };
}

/** Splitting is most of tiktoken's time, so it is done here unless tiktoken might split otherwise. */
function exactCounter(load: () => Vocabulary): TextCounter {
  const splitHere = onFirstUse(() =>
    textCounter(translatePattern(load().pat_str), loadMerger(load())),
  );
  const splitByTiktoken = onFirstUse(() => {
    const countWord = loadTiktoken(load(), load().pat_str);
    return countWord ? textCounter(UP_TO_A_SPACE, countWord) : splitHere;
  });
  return (text) => (mayHaveNewLetters(text) ? splitByTiktoken : splitHere)(text);
}

function estimator(pattern: RegExp, load: () => CountPiece): TextCounter {
  const count = onFirstUse(() => textCounter(pattern, load()));
  return (text) => ({ tokens: count(text).tokens, exact: false });
}

const o200k = exactCounter(late("tiktoken/encoders/o200k_base.json"));

/** Claude 2's pattern, but with digits in threes and blank lines kept together. */
const CLAUDE_PIECES =
  /'(?:[stmd]|re|ve|ll)| ?\p{L}+| ?\p{N}{1,3}| ?[^\s\p{L}\p{N}]+|\s*[\r\n](?=\S)|\s+(?!\S)|\s+/gu;
const SYMBOL_RUNS = /[!-/:-@[-`{-~]+/g;

/**
 * Anthropic has published only Claude 2's vocabulary. Later models take a little more, above all
 * for punctuation. Fitted to the growth of reported usage over every other step of a real run.
 */
const claude = estimator(CLAUDE_PIECES, () => {
  const claude2 = loadMerger(late("@anthropic-ai/tokenizer/claude.json")());
  return (piece) => 1.032 * claude2(piece) + 0.24 * (piece.match(SYMBOL_RUNS)?.length ?? 0);
});

/** Anthropic's migration guide: up to 1.35 times as many tokens from Opus 4.7 on. */
const NEW_CLAUDE_FACTOR = 1.35;

/**
 * Gemini keeps each digit, and line breaks, indents and punctuation, apart from words. Within its
 * pieces it merges about as o200k_base does (compared with Gemma 3's vocabulary).
 */
const GEMINI_PIECES = /\d|\n+|(?:\t+| {2,})(?!\S)| ?[\p{L}\p{M}]+| ?[^\s\p{L}\p{M}\d]+|\s/gu;
const countGeminiPiece: CountPiece = (piece) => o200k(piece).tokens;

/** Other vocabularies are mostly smaller than Gemini's, which shows most outside English. */
const countGenericPiece: CountPiece = (piece) =>
  countGeminiPiece(piece) * (/[^\0-\x7f]/.test(piece) ? 1.5 : 1.12);

export const TOKENIZERS: Readonly<Record<TokenizerName, TextCounter>> = {
  o200k_base: o200k,
  cl100k_base: exactCounter(late("tiktoken/encoders/cl100k_base.json")),
  claude,
  "claude-4.7": (text) => ({ tokens: claude(text).tokens * NEW_CLAUDE_FACTOR, exact: false }),
  gemini: estimator(GEMINI_PIECES, () => countGeminiPiece),
  generic: estimator(GEMINI_PIECES, () => countGenericPiece),
};
