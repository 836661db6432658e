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
 * An index of one of tiktoken's vocabularies, from bytes to rank. It is built in one pass that makes
 * no object for a token, and so in a tenth of the time that a Map or tiktoken's own table takes.
 */
export class Ranks {
  /** Every token in base64 and a space after it, in the order of their ranks, which count from 1. */
  private readonly encoded: string;
  /** The same tokens, decoded. */
  private readonly bytes: Uint8Array;
  /** By rank, where the token ends in each of those. */
  private readonly encodedEnds = new Int32Array(1 << RANK_BITS);
  private readonly ends = new Int32Array(1 << RANK_BITS);
  /** A rank under some bits of its token's hash, so that most misses read nothing else. */
  private readonly slots = new Int32Array(1 << SLOT_BITS);
  /** By two bytes, the length of the longest token that begins with them. */
  private readonly longest = new Uint16Array(1 << 16);
  /** By rank, whether the search in hand has found the token. */
  private readonly isFound = new Uint8Array(1 << RANK_BITS);

  /** Takes lines of `! firstRank token token …`, with each token in base64. */
  constructor(lines: string) {
    this.encoded = lines
      .trim()
      .split("\n")
      .map((line) => `${line.slice(line.indexOf(" ", 2) + 1)} `)
      .join("");
    const digits = new Uint8Array(this.encoded.length);
    new TextEncoder().encodeInto(this.encoded, digits);
    this.bytes = new Uint8Array(digits.length);
    for (let rank = 1; this.add(rank, digits) < digits.length; ) rank++;
  }

  /** Adds the token of this rank, and returns where the next one's digits begin. */
  private add(rank: number, digits: Uint8Array): number {
    const { bytes, slots, longest } = this;
    const start = this.ends[rank - 1] as number;
    let end = start;
    let hash = 0;
    let at = this.encodedEnds[rank - 1] as number;
    for (; at < digits.length && digits[at] !== SPACE; at += 4) {
      const group = decodeGroup(digits, at);
      const lastShift = digits[at + 3] !== PADDING ? 0 : digits[at + 2] !== PADDING ? 8 : 16;
      for (let shift = 16; shift >= lastShift; shift -= 8) {
        bytes[end++] = group >> shift;
        hash = mix(hash, (group >> shift) & 0xff);
      }
    }
    this.ends[rank] = end;
    this.encodedEnds[rank] = at + 1;
    const pair = pairAt(bytes, start);
    longest[pair] = Math.max(longest[pair] as number, end - start);
    let slot = firstSlot(hash);
    while (slots[slot] !== 0) slot = (slot + 1) & SLOT_MASK;
    slots[slot] = (hash << RANK_BITS) | rank;
    return at + 1;
  }

  /** The rank of the bytes from `start` up to `end`. */
  of(text: Uint8Array, start: number, end: number): number {
    const { bytes, ends, slots } = this;
    let hash = 0;
    for (let at = start; at < end; at++) hash = mix(hash, text[at] as number);
    for (let slot = firstSlot(hash); slots[slot] !== 0; slot = (slot + 1) & SLOT_MASK) {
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

  /** A vocabulary for tiktoken of just the tokens that occur inside pieces that end at `ends`. */
  encodeThoseIn(text: Uint8Array, ends: readonly number[]): string {
    const found: number[] = [];
    let start = 0;
    for (const end of ends) for (; start < end; start++) this.collect(text, start, end, found);
    for (const rank of found) this.isFound[rank] = 0;
    const tokens = found
      .sort((a, b) => a - b)
      .map((rank) => this.encoded.slice(this.encodedEnds[rank - 1], this.encodedEnds[rank]));
    return `! 0 ${tokens.join("")}`.trimEnd();
  }

  /** Adds the tokens that begin at `start`. It goes by hash alone: one too many does no harm. */
  private collect(text: Uint8Array, start: number, end: number, found: number[]): void {
    const { slots, isFound } = this;
    const longest = start + 1 < end ? this.longest[pairAt(text, start)] || 1 : 1;
    const last = Math.min(end, start + longest);
    for (let at = start, hash = 0; at < last; at++) {
      hash = mix(hash, text[at] as number);
      for (let slot = firstSlot(hash); slots[slot] !== 0; slot = (slot + 1) & SLOT_MASK) {
        const rank = (slots[slot] as number) ^ (hash << RANK_BITS);
        if ((rank & RANK_MASK) !== rank || isFound[rank]) continue;
        isFound[rank] = 1;
        found.push(rank);
      }
    }
  }
}

function firstSlot(hash: number): number {
  return hash >>> (32 - SLOT_BITS);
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
