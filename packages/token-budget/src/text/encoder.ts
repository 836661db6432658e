import type { Vocabulary } from "#late";
import { countMerged } from "./merge.js";
import { Ranks } from "./ranks.js";
import { standInFor, translatePattern } from "./stand-ins.js";

/** Splits and merges a text, and returns how many tokens that makes. Quadratic in a word's length. */
export type Encoder = (text: string) => number;

/** An encoder that loads its vocabulary on first use. */
export function lazyEncoder(load: () => Vocabulary): Encoder {
  let encoder: Encoder | undefined;
  return (text) => {
    encoder ??= makeEncoder(load());
    return encoder(text);
  };
}

/** The text in hand as UTF-8, and where each of its characters begins there. */
let bytes = new Uint8Array(1_024);
let offsets = new Int32Array(bytes.length);
const utf8 = new TextEncoder();

/** It knows no special tokens: providers read "<|endoftext|>" in a message as ordinary text. */
function makeEncoder(vocabulary: Vocabulary): Encoder {
  const ranks = new Ranks(vocabulary.bpe_ranks);
  const piece = translatePattern(vocabulary.pat_str);
  return (text) => {
    const plain = layOut(text);
    let tokens = 0;
    piece.lastIndex = 0;
    for (let at = 0; at < plain.length && piece.test(plain); at = piece.lastIndex) {
      const end = offsets[piece.lastIndex] as number;
      tokens += countMerged(ranks, bytes, offsets[at] as number, end);
    }
    return tokens;
  };
}

/** Fills `bytes` and `offsets`, and returns the text in stand-ins. */
function layOut(text: string): string {
  if (text.length * 3 >= bytes.length) {
    bytes = new Uint8Array(text.length * 4);
    offsets = new Int32Array(bytes.length);
  }
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code >= 0x80) return layOutWide(text);
    bytes[at] = code;
    offsets[at + 1] = at + 1;
  }
  return text;
}

function layOutWide(text: string): string {
  utf8.encodeInto(text, bytes);
  let plain = "";
  for (let at = 0, offset = 0; at < text.length; ) {
    const code = text.codePointAt(at) as number;
    plain += String.fromCharCode(code < 0x80 ? code : standInFor(code));
    at += code > 0xffff ? 2 : 1;
    offset += code < 0x80 ? 1 : code < 0x800 ? 2 : code <= 0xffff ? 3 : 4;
    offsets[plain.length] = offset;
  }
  return plain;
}
