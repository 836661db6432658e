import type { TextCount, TextCounter } from "./text-counter.js";

/** More than the windows of today's models, by a margin that no error of the sample crosses. */
const BEYOND_ANY_WINDOW_TOKENS = 1_300_000;
/** Text seldom takes more than a token for each character. */
const MIN_SAMPLED_CHARS = BEYOND_ANY_WINDOW_TOKENS;
const SAMPLES = 64;
const SAMPLE_CHARS = 256;
/** Covers the error of the sample, so that the estimate leans high. */
const LEAN = 1.03;

/** An estimate from an even sample of a text, if that shows that it could never be sent whole. */
export function sampleIfHuge(text: string, count: TextCounter): TextCount | undefined {
  if (text.length < MIN_SAMPLED_CHARS) return undefined;
  let sampled = 0;
  for (let sample = 0; sample < SAMPLES; sample++) {
    const start = Math.floor((sample * (text.length - SAMPLE_CHARS)) / (SAMPLES - 1));
    sampled += count(text.slice(start, start + SAMPLE_CHARS)).tokens;
  }
  const tokens = (sampled * text.length) / (SAMPLES * SAMPLE_CHARS);
  return tokens > BEYOND_ANY_WINDOW_TOKENS ? { tokens: tokens * LEAN, exact: false } : undefined;
}
