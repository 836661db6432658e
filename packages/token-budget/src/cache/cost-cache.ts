import { LRUCache } from "lru-cache";
import { Copies } from "./copies.js";
import type { Cost } from "./cost.js";
import type { FlatContent, Leaf } from "./flat-content.js";

/** A few hundred full requests, in about 15 MB. */
const MAX_COSTS = 100_000;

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
 * 3. the latest costs by hash, which holds no text but reads it all, at the price of a JSON.stringify.
 */
export class CostCache {
  private readonly byOwner = new WeakMap<object, Known>();
  private readonly copies = new Copies<Cost>();
  // With `max`, all of its room would be taken at once.
  private readonly byHash = new LRUCache<number, Cost>({
    maxSize: MAX_COSTS,
    sizeCalculation: () => 1,
  });

  /** The cost of `flat`. `owner` is the caller's object that it was read from. */
  find(flat: FlatContent, owner: object | undefined, count: (hash: number) => Cost): Cost {
    const owned = owner && this.byOwner.get(owner);
    if (owned && flat.equals(owned.leaves)) return owned.cost;

    const copied = this.copies.get(flat);
    if (copied) return copied;

    const hash = flat.hash();
    const leaves = flat.toArray();
    let cost = this.byHash.get(hash);
    if (cost) {
      // Only content that comes back is worth a copy.
      this.copies.offer(flat.fingerprint(), leaves, cost);
    } else {
      // Counting may call the caller's tokenizer, and that may come back here.
      flat.clear();
      cost = count(hash);
      this.byHash.set(hash, cost);
    }
    if (owner) this.byOwner.set(owner, { leaves, cost });
    return cost;
  }
}
