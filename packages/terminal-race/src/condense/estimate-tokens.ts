// biome-ignore-all lint/suspicious/noControlCharactersInRegex: a range that starts at NUL
// The pieces into which tokenizers split text before they look anything up. Few tokens span two.
const PIECES =
  /([ -/:-@[-`{-~]?)([A-Z]?[a-z]+|[A-Z]+(?![a-z]))|(\d{1,3})|( ?[!-/:-@[-`{-~]+\n*)|(\s*\n|\s+(?!\S)|\s)|( ?[^\0-\x7f]+)/g;
/** Pairs of letters that are rare in words, and so are likely to part two tokens. */
const RARE_PAIRS = /[^aeiouylnr](?=[bfgjkmqvwxz])|[jqvz](?=[^aeiu])|[aeiouy](?=[hjqz])/gi;
const REPEATED = /(.)\1+/gu;

/**
 * About how many tokens `text` takes, with no vocabulary. The weights were fitted to o200k: within
 * a tenth on code, logs, English and encoded data, and higher on most other scripts.
 */
export function estimateTokens(text: string): number {
  let tokens = 0;
  for (const [piece, lead, word, digits, signs, space] of text.matchAll(PIECES)) {
    if (word) tokens += ofWord(word) + (lead?.trim() ? 0.4 : 0);
    else if (digits) tokens += 1;
    else if (space) tokens += 1 + (space.length - 1) / (space.includes("\n") ? 16 : 64);
    else tokens += ofSigns(piece.trim(), signs !== undefined);
  }
  return tokens;
}

function ofWord(word: string): number {
  const rare = word.match(RARE_PAIRS)?.length ?? 0;
  const isCapitals = !/[a-z]/.test(word);
  const extra = Math.max(0, word.length - (isCapitals ? 2 : 9)) * (isCapitals ? 0.3 : 0.25);
  // No word is worse than random letters, and a very long one is no better.
  const random = 1 + word.length * 0.55;
  return word.length > 30 ? random : Math.min(1 + extra + rare * 0.8, random);
}

function ofSigns(signs: string, isAscii: boolean): number {
  // A rule or a bar, of one sign over and over, packs well.
  const different = signs.replace(REPEATED, "$1");
  const repeats = signs.length - different.length;
  if (isAscii) return 1 + Math.max(0, different.length - 2.5) * 0.7 + repeats / 16;
  let tokens = 0;
  for (const char of different) tokens += ofOther(char);
  return Math.max(1, tokens) + repeats / (/[\u2500-\u259f]/.test(signs) ? 4 : 1);
}

function ofOther(char: string): number {
  if (char < "\u0530") return 0.33;
  if (char < "\u1100") return 0.5;
  if (/[\u3000-\u30ff\u4e00-\u9fff\uac00-\ud7af\uff00-\uffef]/.test(char)) return 0.85;
  return char.length === 2 ? 2.2 : 1.3;
}
