// A search library takes seconds to index a long history, and a hook has milliseconds. So text is
// read in one pass, into numbers, with no string made for any word.

/** Words that begin alike for this long are taken as related, in any language. */
const PREFIX_LETTERS = 5;

// The kinds of character, in an order that the scan compares by.
const GAP = 1;
const JOINER = 2;
const ACCENT = 3;
const UNSPACED = 4;
const CAPITAL = 5;
const LETTER = 6;
const KINDS: readonly (readonly [RegExp, number])[] = [
  [/[-_./:,@]/, JOINER],
  [/[\u0300-\u036f]/, ACCENT],
  [
    /[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3041-\u30fa\u30fc\u3400-\u9fff\uac00-\ud7a3\uff66-\uff9d]/,
    UNSPACED,
  ],
  [/\p{Lu}/u, CAPITAL],
  [/[\p{L}\p{N}\p{M}]/u, LETTER],
];

/** For each UTF-16 unit met so far: its kind, above its form with no case, accent or width. */
const characters = new Int32Array(0x10000);

function classify(code: number): number {
  const character = String.fromCharCode(code);
  const kind = KINDS.find(([pattern]) => pattern.test(character))?.[1] ?? GAP;
  const plain = character.normalize(kind === UNSPACED ? "NFKC" : "NFKD").toLowerCase();
  characters[code] = (kind << 16) | plain.charCodeAt(0);
  return characters[code];
}

/**
 * Writes the text's terms from `count` on, at most two for a character, and gives the new count.
 * They are each word, its prefix, and each two words that touch, so `retryLimit` finds
 * `RETRY_LIMIT`. In a script without spaces, each character is a word.
 */
export function writeTerms(text: string, terms: Int32Array, count: number): number {
  let written = count;
  let letters = 0;
  let word = 0;
  let pair = 0;
  let last = GAP;
  for (let at = 0; at <= text.length; at++) {
    const code = at < text.length ? text.charCodeAt(at) : 32;
    const character = ((characters[code] as number) || classify(code)) | 0;
    const kind = character >> 16;
    if (kind === ACCENT) continue;
    if (letters > 0 && (last < CAPITAL || kind < last)) {
      terms[written++] = word;
      if (pair !== 0) terms[written++] = pair;
      pair = word;
      word = letters = 0;
    }
    if (kind >= UNSPACED) {
      word = Math.imul(word + (character & 0xffff), 0x2c1b3c6d);
      if (pair !== 0) pair = Math.imul(pair + (character & 0xffff), 0x2c1b3c6d);
      if (++letters === PREFIX_LETTERS) terms[written++] = ~word;
    } else if (kind === GAP || last === JOINER) pair = 0;
    last = kind;
  }
  return written;
}

/** The terms of a few words, in order. A word's prefix comes before the word. */
export function termsOf(words: string): number[] {
  const terms = new Int32Array(2 * words.length);
  return [...terms.subarray(0, writeTerms(words, terms, 0))];
}
