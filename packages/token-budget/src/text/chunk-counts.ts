import { type Chunks, cutChunks, oneChunk } from "./chunks.js";
import type { Steps } from "./cuts.js";
import type { Encoder } from "./encoder.js";

/** A chunk up to this long is always counted exactly. */
const MAX_CHUNK_CHARS = 256;
const SLOT_BITS = 17;
const SLOTS = 1 << SLOT_BITS;

/**
 * Remembers the tokens of words and other short chunks by a 64-bit hash, so a look-up allocates
 * nothing and no caller's string is kept alive. It starts afresh when half full.
 */
export class ChunkCounts {
  /** Three numbers a slot: the hash's halves, and the tokens, which are 0 where it is empty. */
  private readonly slots = new Int32Array(SLOTS * 3);
  private size = 0;
  private readonly batch: Chunks = new Int32Array(3 * 512);
  private readonly single: Chunks = new Int32Array(3);
  private sum = 0;

  constructor(
    private readonly encode: Encoder,
    private readonly steps: Steps,
  ) {}

  /** The tokens of a text. Chunks that are too long to merge cheaply go to `countLong`. */
  countAll(text: string, countLong: (run: string) => number): number {
    const { batch } = this;
    this.sum = 0;
    for (let start = 0; start < text.length; ) {
      const filled = cutChunks(text, start, this.steps, batch);
      for (let at = this.addKnown(0, filled); at < filled; at = this.addKnown(at + 3, filled)) {
        const chunk = text.slice(at === 0 ? start : batch[at - 3], batch[at]);
        this.sum +=
          chunk.length > MAX_CHUNK_CHARS ? countLong(chunk) : this.countHashed(chunk, batch, at);
      }
      start = batch[filled - 3] as number;
    }
    return this.sum;
  }

  /** The tokens of one chunk, of any length but 0. */
  count(chunk: string): number {
    oneChunk(chunk, this.single);
    return this.countHashed(chunk, this.single, 0);
  }

  private countHashed(chunk: string, chunks: Chunks, at: number): number {
    const { slots } = this;
    const low = chunks[at + 1] as number;
    const high = chunks[at + 2] as number;
    const slot = findSlot(slots, low, high);
    if (slots[slot + 2] !== 0) return slots[slot + 2] as number;
    const tokens = this.encode(chunk);
    slots[slot] = low;
    slots[slot + 1] = high;
    slots[slot + 2] = tokens;
    if (++this.size >= SLOTS / 2) {
      slots.fill(0);
      this.size = 0;
    }
    return tokens;
  }

  /** Adds up the batch as far as its first unknown chunk, and returns that one's place. */
  private addKnown(from: number, filled: number): number {
    const { slots, batch } = this;
    let at = from;
    for (; at < filled; at += 3) {
      const slot = findSlot(slots, batch[at + 1] as number, batch[at + 2] as number);
      const tokens = slots[slot + 2] as number;
      if (tokens === 0) break;
      this.sum += tokens;
    }
    return at;
  }
}

/** The slot that holds this hash, or else the empty one where it belongs. */
function findSlot(slots: Int32Array, low: number, high: number): number {
  for (let probe = high >>> (32 - SLOT_BITS); ; probe++) {
    const slot = (probe & (SLOTS - 1)) * 3;
    if (slots[slot + 2] === 0 || (slots[slot] === low && slots[slot + 1] === high)) return slot;
  }
}
