import { Copies } from "./copies.js";
import { type Cost, CostTable } from "./cost-table.js";
import type { Leaf, Tape } from "./tape.js";

interface Known {
  readonly leaves: readonly Leaf[];
  readonly cost: Cost;
}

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
  private readonly copies = new Copies<Cost>();
  private readonly table = new CostTable();

  /** The cost of what is on `tape`. `owner` is the caller's object that it was read from. */
  find(tape: Tape, owner: object | undefined, count: (hash: number) => Cost): Cost {
    const owned = owner && this.byOwner.get(owner);
    if (owned && tape.equals(owned.leaves)) return owned.cost;

    const copied = this.copies.get(tape);
    if (copied) return copied;

    const hash = tape.hash();
    const leaves = tape.toArray();
    let cost = this.table.get(hash);
    if (cost) {
      // Only content that comes back is worth a copy.
      this.copies.offer(tape.fingerprint(), leaves, cost);
    } else {
      // Counting may call the caller's tokenizer, and that may come back here.
      tape.clear();
      cost = count(hash);
      this.table.add(cost);
    }
    if (owner) this.byOwner.set(owner, { leaves, cost });
    return cost;
  }
}
