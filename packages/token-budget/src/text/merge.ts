import { loadFromDisk } from "../load-late.js";
import { NO_RANK, type Ranks } from "./ranks.js";

/** Some pieces of text that are no tokens. Each one's UTF-8 ends at its place in `ends`. */
export interface Pieces {
  readonly texts: readonly string[];
  readonly bytes: Uint8Array;
  readonly ends: readonly number[];
}

type Binding = typeof import("tiktoken/lite");

let binding: Binding | null | undefined;

/** Undefined in a browser, which loads WebAssembly only asynchronously. */
export function loadTiktoken(): Binding | undefined {
  if (binding === undefined) binding = loadFromDisk<Binding>("tiktoken/lite") ?? null;
  return binding ?? undefined;
}

/** Takes a text as one piece. The empty look-ahead spares tiktoken compiling an automaton for it. */
const WHOLE_TEXT = "(?s).+(?=)";

/**
 * The tokens that each piece merges into. tiktoken takes far longer to load a whole vocabulary than
 * to merge a long conversation, so it is given only the tokens that occur inside these pieces.
 */
export function countMerged(ranks: Ranks, pieces: Pieces): number[] {
  const { texts, bytes, ends } = pieces;
  const tiktoken = loadTiktoken();
  if (!tiktoken)
    return ends.map((end, at) => mergePortably(ranks, bytes.subarray(ends[at - 1], end)));
  // No special tokens: providers read "<|endoftext|>" in a message as ordinary text.
  const encoder = new tiktoken.Tiktoken(ranks.encodeThoseIn(bytes, ends), {}, WHOLE_TEXT);
  try {
    return texts.map((text) => encoder.encode_ordinary(text).length);
  } finally {
    encoder.free();
  }
}

/** Where tiktoken cannot run: joins the neighbours whose union has the lowest rank, while any has. */
function mergePortably(ranks: Ranks, piece: Uint8Array): number {
  const starts = [...piece.keys(), piece.length];
  const rankOfPair = (at: number) =>
    at + 2 < starts.length
      ? ranks.of(piece, starts[at] as number, starts[at + 2] as number)
      : NO_RANK;
  const pairRanks = Array.from(piece, (_, at) => rankOfPair(at));
  for (;;) {
    let best = 0;
    for (let at = 1; at < pairRanks.length; at++) {
      if ((pairRanks[at] as number) < (pairRanks[best] as number)) best = at;
    }
    if (pairRanks[best] === NO_RANK) return pairRanks.length;
    starts.splice(best + 1, 1);
    pairRanks.splice(best, 2, rankOfPair(best));
    if (best > 0) pairRanks[best - 1] = rankOfPair(best - 1);
  }
}
