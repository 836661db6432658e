import { detach } from "../content/detach.js";
import { LongRuns, MAX_SHORT_PIECE_CHARS } from "./long-runs.js";
import type { CountPiece } from "./merge.js";

/** A number of tokens, and whether it is certain. Estimates need not be whole. */
export interface TextCount {
  readonly tokens: number;
  readonly exact: boolean;
}

export type TextCounter = (text: string) => TextCount;

/** Splitting a huge text at once would overflow the pattern's stack. */
const BLOCK_CHARS = 1 << 18;
/** What follows a block can change this many of its last pieces, so they are split again. */
const OPEN_PIECES = 4;

/** Splits a text by a global pattern that leaves no character out, and counts each new piece once. */
export function textCounter(pattern: RegExp, countNewPiece: CountPiece): TextCounter {
  const countPiece = remembering(countNewPiece);
  return (text) => {
    let tokens = 0;
    let longRuns: LongRuns | undefined;
    for (let at = 0; at < text.length; ) {
      const pieces = text.slice(at, at + BLOCK_CHARS).match(pattern) as string[];
      if (at + BLOCK_CHARS < text.length) pieces.length = Math.max(1, pieces.length - OPEN_PIECES);
      for (const piece of pieces) {
        at += piece.length;
        if (piece.length <= MAX_SHORT_PIECE_CHARS) tokens += countPiece(piece);
        else {
          longRuns ??= new LongRuns(countPiece, text.length);
          tokens += longRuns.count(piece);
        }
      }
    }
    return { tokens, exact: longRuns?.exact ?? true };
  };
}

/** About 100,000 words, at which the memory starts afresh. An LRU's upkeep would cost more than it saves. */
const MAX_REMEMBERED_CHARS = 4_000_000;
const OVERHEAD_CHARS = 32;

const memories: Map<string, number>[] = [];

/** Drops the words that have been counted. */
export function forgetPieces(): void {
  for (const known of memories) known.clear();
}

function remembering(count: CountPiece): CountPiece {
  const known = new Map<string, number>();
  memories.push(known);
  let chars = 0;
  return (piece) => {
    let tokens = known.get(piece);
    if (tokens !== undefined) return tokens;
    tokens = count(piece);
    chars += piece.length + OVERHEAD_CHARS;
    if (chars > MAX_REMEMBERED_CHARS) {
      known.clear();
      chars = 0;
    }
    known.set(detach(piece), tokens);
    return tokens;
  };
}
