import { type Chunks, cutChunks, oneChunk } from "./chunks.js";
import type { Steps } from "./cuts.js";
import type { Encoder } from "./encoder.js";

/** A chunk up to this long is always counted exactly. */
const MAX_CHUNK_CHARS = 256;
const SLOT_BITS = 17;
const SLOTS = 1 << SLOT_BITS;
/** New chunks go to the encoder together, at the end of a text or once they are this long. */
const MAX_WAITING_CHARS = 1 << 15;

/** A chunk that has not been counted yet. */
interface Waiting {
  readonly chunk: string;
  readonly slot: number;
  /** How often it has occurred. */
  weight: number;
}

/**
 * Remembers the tokens of words and other short chunks by a 64-bit hash, so a look-up allocates
 * nothing and no caller's string is kept alive. It starts afresh when half full.
 */
export class ChunkCounts {
  /**
   * Three numbers a slot: the hash's halves, and the tokens. Those are 0 where it is empty, and for
   * a waiting chunk the complement of its place in `waiting`.
   */
  private readonly slots = new Int32Array(SLOTS * 3);
  private size = 0;
  private readonly batch: Chunks = new Int32Array(3 * 512);
  private readonly single: Chunks = new Int32Array(3);
  private waiting: Waiting[] = [];
  private waitingChars = 0;
  private sum = 0;

  constructor(
    private readonly encode: Encoder,
    private readonly steps: Steps,
  ) {}

  /** The tokens of a text. Chunks that are too long to merge cheaply go to `addLong`. */
  countAll(text: string, addLong: (run: string) => void): number {
    const { batch } = this;
    this.sum = 0;
    for (let start = 0; start < text.length; ) {
      const filled = cutChunks(text, start, this.steps, batch);
      for (let at = this.addKnown(0, filled); at < filled; at = this.addKnown(at + 3, filled)) {
        const chunk = text.slice(at === 0 ? start : batch[at - 3], batch[at]);
        if (chunk.length > MAX_CHUNK_CHARS) addLong(chunk);
        else this.addHashed(chunk, 1, batch, at);
      }
      start = batch[filled - 3] as number;
    }
    if (this.waiting.length > 0) this.countWaiting();
    return this.sum;
  }

  /** Adds one chunk, of any length but 0, to the text that is being counted. */
  add(chunk: string, weight: number): void {
    oneChunk(chunk, this.single);
    this.addHashed(chunk, weight, this.single, 0);
  }

  private addHashed(chunk: string, weight: number, chunks: Chunks, at: number): void {
    const { slots, waiting } = this;
    const slot = findSlot(slots, chunks[at + 1] as number, chunks[at + 2] as number);
    const held = slots[slot + 2] as number;
    if (held > 0) this.sum += held * weight;
    else if (held < 0) (waiting[~held] as Waiting).weight += weight;
    else {
      slots[slot] = chunks[at + 1] as number;
      slots[slot + 1] = chunks[at + 2] as number;
      slots[slot + 2] = ~waiting.length;
      waiting.push({ chunk, slot, weight });
      this.waitingChars += chunk.length;
      if (this.waitingChars >= MAX_WAITING_CHARS) this.countWaiting();
    }
  }

  private countWaiting(): void {
    const { slots, waiting } = this;
    this.waiting = [];
    this.waitingChars = 0;
    let isSound = false;
    try {
      const counts = this.encode(waiting.map(({ chunk }) => chunk));
      waiting.forEach(({ slot, weight }, at) => {
        slots[slot + 2] = counts[at] as number;
        this.sum += (counts[at] as number) * weight;
      });
      isSound = true;
    } finally {
      this.size += waiting.length;
      if (!isSound || this.size >= SLOTS / 2) {
        slots.fill(0);
        this.size = 0;
      }
    }
  }

  /** Adds up the batch as far as its first unknown chunk, and returns that one's place. */
  private addKnown(from: number, filled: number): number {
    const { slots, batch } = this;
    let sum = 0;
    let at = from;
    for (; at < filled; at += 3) {
      const slot = findSlot(slots, batch[at + 1] as number, batch[at + 2] as number);
      const tokens = slots[slot + 2] as number;
      if (tokens <= 0) break;
      sum += tokens;
    }
    this.sum += sum;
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
