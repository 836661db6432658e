/** The rank of bytes that are no token. It is above every other. */
export const NO_RANK = 0x7fffffff;

/** Room for o200k_base's 200,000 tokens, with most slots left empty. */
const SLOT_BITS = 19;
const SLOT_MASK = (1 << SLOT_BITS) - 1;
const RANK_BITS = 18;
const RANK_MASK = (1 << RANK_BITS) - 1;
const SPACE = 32;
const PADDING = 61;

const SEXTETS = new Uint8Array(128);
for (const [value, digit] of [
  ..."ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/",
].entries()) {
  SEXTETS[digit.charCodeAt(0)] = value;
}

function mix(hash: number, byte: number): number {
  return Math.imul(hash ^ (byte + 1), 0x9e3779b1 | 0);
}

/**
 * One of tiktoken's vocabularies, as a table from bytes to rank. It is built in one pass that makes
 * no object for a token, and so in a tenth of the time that a Map or tiktoken's own table takes.
 */
export class Ranks {
  /** Every token's bytes, in the order of their ranks, which count from 1. */
  private readonly bytes: Uint8Array;
  /** By rank, where the token ends in `bytes`. */
  private readonly ends = new Int32Array(1 << RANK_BITS);
  /** A rank under some bits of its token's hash, so that most misses read nothing else. */
  private readonly slots = new Int32Array(1 << SLOT_BITS);
  /** Every merge begins with the tokens of two bytes, so those are found without a hash. */
  private readonly pairs = new Int32Array(1 << 16).fill(NO_RANK);
  private size = 0;

  /** Takes lines of `! firstRank token token …`, with each token in base64. */
  constructor(encoded: string) {
    this.bytes = new Uint8Array(encoded.length);
    for (const line of encoded.trim().split("\n")) {
      const digits = new Uint8Array(line.length);
      new TextEncoder().encodeInto(line, digits);
      for (let at = line.indexOf(" ", 2) + 1; at < digits.length; ) at = this.add(digits, at);
    }
  }

  /** Adds the token at this place in a line, and returns the place of the next. */
  private add(digits: Uint8Array, from: number): number {
    const { bytes, slots } = this;
    const start = this.ends[this.size] as number;
    let end = start;
    let hash = 0;
    let at = from;
    for (; at < digits.length && digits[at] !== SPACE; at += 4) {
      const group = decodeGroup(digits, at);
      const lastShift = digits[at + 3] !== PADDING ? 0 : digits[at + 2] !== PADDING ? 8 : 16;
      for (let shift = 16; shift >= lastShift; shift -= 8) {
        bytes[end++] = group >> shift;
        hash = mix(hash, (group >> shift) & 0xff);
      }
    }
    const rank = ++this.size;
    this.ends[rank] = end;
    if (end - start === 2) this.pairs[pairAt(bytes, start)] = rank;
    let slot = hash >>> (32 - SLOT_BITS);
    while (slots[slot] !== 0) slot = (slot + 1) & SLOT_MASK;
    slots[slot] = (hash << RANK_BITS) | rank;
    return at + 1;
  }

  /** The rank of the two bytes at this place. */
  ofPair(text: Uint8Array, at: number): number {
    return this.pairs[pairAt(text, at)] as number;
  }

  /** The rank of the bytes from `start` up to `end`. */
  of(text: Uint8Array, start: number, end: number): number {
    const { bytes, ends, slots } = this;
    let hash = 0;
    for (let at = start; at < end; at++) hash = mix(hash, text[at] as number);
    for (let slot = hash >>> (32 - SLOT_BITS); slots[slot] !== 0; slot = (slot + 1) & SLOT_MASK) {
      const rank = (slots[slot] as number) ^ (hash << RANK_BITS);
      if ((rank & RANK_MASK) !== rank) continue;
      let own = ends[rank - 1] as number;
      if ((ends[rank] as number) - own !== end - start) continue;
      let at = start;
      while (at < end && text[at] === bytes[own++]) at++;
      if (at === end) return rank;
    }
    return NO_RANK;
  }
}

/** Four digits of base64, as three bytes in one number. */
function decodeGroup(digits: Uint8Array, at: number): number {
  let group = 0;
  for (let digit = at; digit < at + 4; digit++) {
    group = (group << 6) | (SEXTETS[digits[digit] as number] as number);
  }
  return group;
}

function pairAt(bytes: Uint8Array, at: number): number {
  return ((bytes[at] as number) << 8) | (bytes[at + 1] as number);
}
