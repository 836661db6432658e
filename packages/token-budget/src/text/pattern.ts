/** One of tiktoken's patterns, which are in Rust's syntax, as a global one of JavaScript. */
export function translatePattern(pattern: string): RegExp {
  // Rust folds the long s to an "s", and its `\s` takes U+0085 but not U+FEFF.
  const eitherCase = (letter: string) =>
    `[${letter}${letter.toUpperCase()}${letter === "s" ? "ſ" : ""}]`;
  const translated = pattern
    .replace(/\(\?i:([^)]*)\)/g, (_, body: string) => `(?:${body.replace(/[a-z]/g, eitherCase)})`)
    .replaceAll("\\s", "\\p{White_Space}")
    .replaceAll("\\S", "\\P{White_Space}");
  return new RegExp(translated, "gu");
}

/** Much-used blocks whose letters are the same in every recent version of Unicode. */
const OUTSIDE_SETTLED_BLOCKS =
  /[^\p{Variation_Selector}\0-\u0294\u0296-\u052f\u05d0-\u05ea\u0600-\u06ff\u0900-\u097f\u0e01-\u0e5b\u1e00-\u2089\u2100-\u2bff\u3000-\u9fff\uac00-\ud7a3\uff00-\uffff]/gu;
const LETTER_OR_NUMBER = /[\p{L}\p{M}\p{N}]/u;

/** Whether this runtime may know a letter of the text that tiktoken does not, and split it otherwise. */
export function mayHaveNewLetters(text: string): boolean {
  for (const [character] of text.matchAll(OUTSIDE_SETTLED_BLOCKS)) {
    if (LETTER_OR_NUMBER.test(character)) return true;
  }
  return false;
}

/** Cuts only before a space that ends a word, as OpenAI's patterns do whatever counts as a letter. */
export const UP_TO_A_SPACE: RegExp = /.+?(?:(?<=\P{White_Space})(?= )|$)/gsu;
