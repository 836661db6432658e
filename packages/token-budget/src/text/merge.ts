import type { Vocabulary } from "#late";
import { loadFromDisk } from "../load-late.js";

/** Gives the tokens of a piece of text. It takes time quadratic in the length of a word. */
export type CountPiece = (piece: string) => number;

const AS_ONE_PIECE = "(?s).+";

/** Undefined in a browser, which loads WebAssembly only asynchronously. */
export function loadTiktoken(vocabulary: Vocabulary, pattern: string): CountPiece | undefined {
  const binding = loadFromDisk<typeof import("tiktoken/lite")>("tiktoken/lite");
  if (!binding) return undefined;
  // No special tokens: providers read "<|endoftext|>" in a message as ordinary text.
  const encoder = new binding.Tiktoken(vocabulary.bpe_ranks, {}, pattern);
  return (piece) => encoder.encode_ordinary(piece).length;
}

/** Counts pieces that the vocabulary's pattern has already cut. */
export function loadMerger(vocabulary: Vocabulary): CountPiece {
  return loadTiktoken(vocabulary, AS_ONE_PIECE) ?? portableMerger(vocabulary);
}

const NO_RANK = 2 ** 30;

/** Where tiktoken cannot run: joins the neighbours whose union has the lowest rank, while any has. */
function portableMerger({ bpe_ranks }: Vocabulary): CountPiece {
  const tokens = bpe_ranks.trim().split(" ").slice(2);
  const ranks = new Map(tokens.map((token, rank) => [atob(token), rank]));
  const utf8 = new TextEncoder();
  return (piece) => {
    const parts = Array.from(utf8.encode(piece), (byte) => String.fromCharCode(byte));
    if (ranks.has(parts.join(""))) return 1;
    const rankOfPair = (at: number) =>
      at + 1 < parts.length ? (ranks.get(`${parts[at]}${parts[at + 1]}`) ?? NO_RANK) : NO_RANK;
    const pairRanks = parts.map((_, at) => rankOfPair(at));
    for (;;) {
      const best = pairRanks.indexOf(pairRanks.reduce((a, b) => Math.min(a, b)));
      if (pairRanks[best] === NO_RANK) return parts.length;
      parts.splice(best, 2, `${parts[best]}${parts[best + 1]}`);
      pairRanks.splice(best, 2, rankOfPair(best));
      if (best > 0) pairRanks[best - 1] = rankOfPair(best - 1);
    }
  };
}
