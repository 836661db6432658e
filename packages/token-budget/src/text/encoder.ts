import type { Vocabulary } from "#late";
import { countMerged } from "./merge.js";
import { NO_RANK, Ranks } from "./ranks.js";
import { standInFor, translatePattern } from "./stand-ins.js";

/** Gives each text's tokens. A call has a fixed cost, and is quadratic in a word's length. */
export type Encoder = (texts: readonly string[]) => number[];

/** An encoder that loads its vocabulary on first use. */
export function lazyEncoder(load: () => Vocabulary): Encoder {
  let encoder: Encoder | undefined;
  return (texts) => {
    encoder ??= makeEncoder(load());
    return encoder(texts);
  };
}

const utf8 = new TextEncoder();
const NOT_ASCII = /[^\0-\x7f]/;

/** Most pieces of a text are tokens as they stand. Only the others need merging. */
function makeEncoder(vocabulary: Vocabulary): Encoder {
  const ranks = new Ranks(vocabulary.bpe_ranks);
  const pattern = translatePattern(vocabulary.pat_str);
  return (texts) => {
    const bytes = new Uint8Array(3 * texts.reduce((chars, text) => chars + text.length, 0));
    const pieces = { texts: [] as string[], bytes, ends: [] as number[] };
    const owners: number[] = [];
    let filled = 0;
    const counts = texts.map((text, owner) => {
      let tokens = 0;
      for (const piece of split(text, pattern)) {
        const end = write(piece, bytes, filled);
        if (ranks.of(bytes, filled, end) !== NO_RANK) tokens++;
        else {
          pieces.texts.push(piece);
          pieces.ends.push(end);
          owners.push(owner);
          filled = end;
        }
      }
      return tokens;
    });
    if (owners.length === 0) return counts;
    for (const [at, tokens] of countMerged(ranks, pieces).entries()) {
      (counts[owners[at] as number] as number) += tokens;
    }
    return counts;
  };
}

function split(text: string, pattern: RegExp): string[] {
  if (!NOT_ASCII.test(text)) return text.match(pattern) ?? [];
  const characters = [...text];
  let end = 0;
  return (characters.map(standInFor).join("").match(pattern) ?? []).map(({ length }) => {
    end += length;
    return characters.slice(end - length, end).join("");
  });
}

/** Writes a piece as UTF-8, and returns where it ends. */
function write(piece: string, bytes: Uint8Array, start: number): number {
  // For a few characters, a loop is several times quicker than a call into the runtime.
  for (let at = 0; at < piece.length; at++) {
    const code = piece.charCodeAt(at);
    if (code >= 0x80) return start + utf8.encodeInto(piece, bytes.subarray(start)).written;
    bytes[start + at] = code;
  }
  return start + piece.length;
}
