import type { Vocabulary } from "#vocabularies";

/** Decodes one of tiktoken's vocabularies and merges in JavaScript, to the same counts. */
export function portableEncoder(vocabulary: Vocabulary): (text: string) => number {
  const ranks = decodeRanks(vocabulary.bpe_ranks);
  const pieces = translatePattern(vocabulary.pat_str);
  const utf8 = new TextEncoder();
  return (text) => {
    let tokens = 0;
    for (const [piece] of text.matchAll(pieces)) {
      let bytes = "";
      for (const byte of utf8.encode(piece)) bytes += String.fromCharCode(byte);
      tokens += ranks.has(bytes) ? 1 : countMerged(bytes, ranks);
    }
    return tokens;
  };
}

function decodeRanks(encoded: string): Map<string, number> {
  const ranks = new Map<string, number>();
  for (const line of encoded.split("\n")) {
    const [, firstRank, ...tokens] = line.split(" ");
    for (const [offset, token] of tokens.entries()) {
      ranks.set(atob(token), Number(firstRank) + offset);
    }
  }
  return ranks;
}

/** Rust's `\s` is Unicode's White_Space, and its case folding takes "ſ" for an "s". */
function translatePattern(pattern: string): RegExp {
  const eitherCase = (letter: string) =>
    `[${letter}${letter.toUpperCase()}${letter === "s" ? "ſ" : ""}]`;
  const translated = pattern
    .replace(/\(\?i:([^)]*)\)/g, (_, body: string) => `(?:${body.replace(/[a-z]/g, eitherCase)})`)
    .replaceAll("\\s", "\\p{White_Space}")
    .replaceAll("\\S", "\\P{White_Space}");
  return new RegExp(translated, "gu");
}

/** Joins the neighbours whose union has the lowest rank, until no union is a token. */
function countMerged(bytes: string, ranks: Map<string, number>): number {
  const parts = [...bytes];
  const rankOfPair = (at: number) =>
    at + 1 < parts.length ? (ranks.get(`${parts[at]}${parts[at + 1]}`) ?? Infinity) : Infinity;
  const pairRanks = parts.map((_, at) => rankOfPair(at));
  for (;;) {
    let best = 0;
    for (let at = 1; at < pairRanks.length; at++) {
      if ((pairRanks[at] as number) < (pairRanks[best] as number)) best = at;
    }
    if (pairRanks[best] === Infinity) return parts.length;
    parts.splice(best, 2, `${parts[best]}${parts[best + 1]}`);
    pairRanks.splice(best, 2, rankOfPair(best));
    if (best > 0) pairRanks[best - 1] = rankOfPair(best - 1);
  }
}
