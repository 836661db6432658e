import { NO_RANK, type Ranks } from "./ranks.js";

// By the place where a part begins: where its neighbours begin, and the rank of it and the next.
let before = new Int32Array(1_024);
let after = new Int32Array(before.length);
let unions = new Int32Array(before.length);

/**
 * The tokens of one piece of a text. As tiktoken does, it joins the first neighbours whose union has
 * the lowest rank, until no union is a token. That takes time in the square of the piece's length.
 */
export function countMerged(ranks: Ranks, text: Uint8Array, start: number, end: number): number {
  const length = end - start;
  if (length === 1 || ranks.of(text, start, end) !== NO_RANK) return 1;
  if (length >= before.length) {
    before = new Int32Array(length * 2);
    after = new Int32Array(before.length);
    unions = new Int32Array(before.length);
  }
  for (let at = 0; at < length; at++) {
    before[at] = at - 1;
    after[at] = at + 1;
    unions[at] = at + 1 < length ? ranks.ofPair(text, start + at) : NO_RANK;
  }
  for (let parts = length; ; parts--) {
    let best = 0;
    let lowest = NO_RANK;
    for (let at = 0; at < length; at++) {
      if ((unions[at] as number) >= lowest) continue;
      best = at;
      lowest = unions[at] as number;
    }
    if (lowest === NO_RANK) return parts;
    const joined = after[best] as number;
    const next = after[joined] as number;
    const previous = before[best] as number;
    after[best] = next;
    before[next] = best;
    unions[joined] = NO_RANK;
    unions[best] =
      next < length ? ranks.of(text, start + best, start + (after[next] as number)) : NO_RANK;
    if (previous >= 0) unions[previous] = ranks.of(text, start + previous, start + next);
  }
}
