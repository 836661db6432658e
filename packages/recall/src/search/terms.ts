// A search library takes seconds to index a long history, and a hook has milliseconds. So a text is
// indexed in one pass, as numbers, with no string made for any word.

/** A few sentences or lines: the least that is matched or quoted. */
export interface Piece {
  readonly start: number;
  readonly end: number;
  /** Its length, where a character of a script without spaces counts for three. */
  readonly size: number;
  /** Its terms are those from `firstTerm` up to `endTerm`. */
  readonly terms: Int32Array;
  readonly firstTerm: number;
  readonly endTerm: number;
}

/** A piece ends with the first line or sentence past this size. */
const PIECE_SIZE = 160;
/** With none in sight it ends between words, and at twice this anywhere. */
const LONG_PIECE_SIZE = 360;
/** Words that begin alike for this long are taken as related, in any language. */
const PREFIX_LETTERS = 5;
/** About a millisecond of work. */
const BLOCK_CHARS = 100_000;

// The kinds of character, in an order that the scan compares by.
const [SENTENCE_END, GAP, JOINER, ACCENT, UNSPACED, LETTER, CAPITAL] = [1, 2, 3, 4, 5, 6, 7];
const KINDS: readonly (readonly [RegExp, number])[] = [
  [/[\n。！？।]/, SENTENCE_END],
  [/[-_./:,@]/, JOINER],
  [/[\u0300-\u036f\u00ad]/, ACCENT],
  [
    /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}ー]/u,
    UNSPACED,
  ],
  [/\p{Lu}/u, CAPITAL],
  [/[\p{L}\p{N}\p{M}]/u, LETTER],
];

/** For each UTF-16 unit met so far: its kind, above its form with no case, accent or width. */
const characters = new Int32Array(0x10000);
const scratch = new Int32Array(3 * BLOCK_CHARS);

function classify(code: number): number {
  const character = String.fromCharCode(code);
  const kind = KINDS.find(([pattern]) => pattern.test(character))?.[1] ?? GAP;
  const plain = character.normalize(kind === UNSPACED ? "NFKC" : "NFKD").toLowerCase();
  characters[code] = (kind << 16) | plain.charCodeAt(0);
  return characters[code];
}

const extend = (hash: number, code: number) =>
  (Math.imul(hash ^ (hash >>> 15) ^ code, 0x2c1b3c6d) + 1) | 0;

/** Whether the text is JSON, or a call with JSON arguments. */
export const isJson = (text: string): boolean =>
  /^(\[\s*)*\{\s*"|^\[\s*"|^[\w.-]+\(\{/.test(text.slice(0, 200));

/**
 * Adds the pieces of the next block, and gives its length. Their terms are each word, its prefix, and each two
 * words that touch, so `retryLimit` finds `RETRY_LIMIT`. Without spaces, a character is a word.
 */
export function indexBlock(text: string, pieces: Piece[]): number {
  const from = pieces.at(-1)?.end ?? 0;
  const hasEscapes = isJson(text);
  const ends: [end: number, size: number, endTerm: number][] = [];
  let count = 0;
  let size = 0;
  let letters = 0;
  let word = 0;
  let pair = 0;
  let last = GAP;
  for (let at = from; at <= text.length; at++) {
    let code = at < text.length ? text.charCodeAt(at) : 10;
    if (code === 92 && hasEscapes && at + 1 < text.length) {
      const escaped = text[++at];
      const hex = escaped === "u" && /^[\da-f]{4}$/i.exec(text.slice(at + 1, at + 5));
      code = hex ? Number.parseInt(hex[0], 16) : escaped === "n" ? 10 : 32;
      if (hex) at += 4;
    }
    const character = (characters[code] as number) || classify(code);
    const kind = character >> 16;
    size += kind === UNSPACED ? 3 : 1;
    if (kind === ACCENT) continue;
    const continues = last >= LETTER && (kind === LETTER || (kind === CAPITAL && last === CAPITAL));
    if (letters > 0 && !continues) {
      scratch[count++] = word;
      if (pair !== 0) scratch[count++] = pair;
      pair = word;
      word = letters = 0;
    }
    if (kind >= UNSPACED) {
      word = extend(word, character & 0xffff);
      if (pair !== 0) pair = extend(pair, character & 0xffff);
      if (++letters === PREFIX_LETTERS) scratch[count++] = ~word;
    } else if (kind !== JOINER || last === JOINER) pair = 0;
    last = kind;
    const isLast = at >= text.length;
    if (size < PIECE_SIZE && !isLast) continue;
    const endsSentence =
      kind === SENTENCE_END || (code === 32 && /[.?!]/.test(text.charAt(at - 1)));
    const mustEnd =
      size >= (kind <= GAP || code === 44 ? 1 : 2) * LONG_PIECE_SIZE && code >> 10 !== 0x36;
    if (!isLast && (at === text.length - 1 || !(endsSentence || mustEnd))) continue;
    ends.push([Math.min(at + 1, text.length), size, count]);
    size = 0;
    if (at - from > BLOCK_CHARS) break;
  }
  const terms = scratch.slice(0, count);
  let [start, firstTerm] = [from, 0];
  for (const [end, size, endTerm] of ends) {
    pieces.push({ start, end, size, terms, firstTerm, endTerm });
    [start, firstTerm] = [end, endTerm];
  }
  return start - from;
}

export const isIndexed = (text: string, pieces: readonly Piece[]): boolean =>
  (pieces.at(-1)?.end ?? 0) >= text.length;

/** The whole text, indexed at once. */
export function piecesOf(text: string): Piece[] {
  const pieces: Piece[] = [];
  while (!isIndexed(text, pieces)) indexBlock(text, pieces);
  return pieces;
}

/** The terms of a few words, in order. A word's prefix comes before the word. */
export function termsOf(words: string): number[] {
  return [...(piecesOf(words)[0]?.terms ?? [])];
}
