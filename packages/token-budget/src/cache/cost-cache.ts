import { type Cost, CostTable } from "./cost-table.js";
import type { Leaf, Tape } from "./tape.js";

interface Known {
  readonly leaves: readonly Leaf[];
  readonly cost: Cost;
}

/** Copies are kept up to this size, in characters, counting each leaf and copy's overhead. */
const MAX_COPIED_CHARS = 6_000_000;
const LEAF_OVERHEAD = 32;
const COPY_OVERHEAD = 200;
const MAX_PER_FINGERPRINT = 4;
/** Once full, it turns away this many times its size before it starts afresh, so it never churns. */
const PATIENCE = 16;

/**
 * Finds the cost of content that was counted before. Every look-up checks the content itself, so an
 * edit in place is seen. From fastest to slowest, it tries:
 *
 * 1. what the same object held last time, which lives only as long as that object;
 * 2. a bounded set of copies, for content that was parsed afresh;
 * 3. a fixed table by hash, which reads every character but holds none.
 */
export class CostCache {
  private readonly byOwner = new WeakMap<object, Known>();
  private readonly copies = new Map<number, Known[]>();
  private readonly table = new CostTable();
  private offeredChars = 0;

  /** The cost of what is on `tape`. `owner` is the caller's object that it was read from. */
  find(tape: Tape, owner: object | undefined, count: (hash: number) => Cost): Cost {
    const owned = owner && this.byOwner.get(owner);
    if (owned && tape.equals(owned.leaves)) return owned.cost;

    const fingerprint = tape.fingerprint();
    const copies = this.copies.get(fingerprint);
    if (copies) for (const copy of copies) if (tape.equals(copy.leaves)) return copy.cost;

    const hash = tape.hash();
    const leaves = tape.toArray();
    let cost = this.table.get(hash);
    if (cost) {
      // Only content that comes back is worth a copy.
      this.copy(fingerprint, leaves, cost);
    } else {
      // Counting may call the caller's tokenizer, and that may come back here.
      tape.clear();
      cost = count(hash);
      this.table.add(cost);
    }
    if (owner) this.byOwner.set(owner, { leaves, cost });
    return cost;
  }

  private copy(fingerprint: number, leaves: readonly Leaf[], cost: Cost): void {
    let chars = COPY_OVERHEAD;
    for (const leaf of leaves)
      chars += LEAF_OVERHEAD + (typeof leaf === "string" ? leaf.length : 0);
    if (chars > MAX_COPIED_CHARS / 2) return;
    if (this.offeredChars > MAX_COPIED_CHARS * PATIENCE) {
      this.copies.clear();
      this.offeredChars = 0;
    }
    this.offeredChars += chars;
    const copies = this.copies.get(fingerprint) ?? [];
    if (this.offeredChars > MAX_COPIED_CHARS || copies.length >= MAX_PER_FINGERPRINT) return;
    // A string may be a slice that keeps a far larger one alive; a clone never is.
    this.copies.set(fingerprint, [...copies, { leaves: structuredClone(leaves), cost }]);
  }
}
