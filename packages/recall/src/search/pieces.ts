import { isJson, unescapeJson } from "../json-text.js";
import { writeTerms } from "./terms.js";

/** A few sentences or lines: the least that is matched or quoted. */
export interface Piece {
  readonly start: number;
  readonly end: number;
  /** About how much it says: its length, or more where each character is a word. */
  readonly size: number;
  /** Its terms are those from `firstTerm` up to `endTerm`. */
  readonly terms: Int32Array;
  readonly firstTerm: number;
  readonly endTerm: number;
}

/** The rest of a text; or to the end of a sentence or line; or of a word; or anywhere. */
const PIECE =
  /[\s\S]{50,160}?[。！？]|[\s\S]{1,220}$|[\s\S]{160,360}?(?:\n|\\n|[.?!।] |$)|[\s\S]{160,360}[\s,]|[\s\S]{360}[\udc00-\udfff]?/y;
/** A millisecond or two of work. */
const BLOCK_CHARS = 100_000;
const scratch = new Int32Array(3 * BLOCK_CHARS);

/** Adds the pieces of the text's next block, or of another stretch, and gives its length. */
export function indexBlock(
  text: string,
  pieces: Piece[],
  from = pieces.at(-1)?.end ?? 0,
  to = text.length,
): number {
  const hasEscapes = isJson(text);
  const block: { -readonly [Key in keyof Piece]: Piece[Key] }[] = [];
  let start = from;
  let firstTerm = 0;
  while (start < text.length && start < to && start < from + BLOCK_CHARS) {
    PIECE.lastIndex = start;
    PIECE.test(text);
    const end = PIECE.lastIndex;
    const words = hasEscapes ? unescapeJson(text.slice(start, end)) : text.slice(start, end);
    const endTerm = writeTerms(words, scratch, firstTerm);
    const size = Math.max(words.length, (3 * (endTerm - firstTerm)) >> 1);
    block.push({ start, end, size, terms: scratch, firstTerm, endTerm });
    start = end;
    firstTerm = endTerm;
  }
  const terms = scratch.slice(0, firstTerm);
  for (const piece of block) {
    piece.terms = terms;
    pieces.push(piece);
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
