import { detach } from "./detach.js";
import type { FlatContent, Leaf } from "./flat-content.js";

/** Copies are kept up to this size, in characters, counting each leaf and copy's overhead. */
const MAX_COPIED_CHARS = 6_000_000;
const LEAF_OVERHEAD = 32;
const COPY_OVERHEAD = 200;
const MAX_PER_FINGERPRINT = 4;
/** Once full, it turns away this many times its size before it starts afresh, so it never churns. */
const RESET_AFTER_SIZES = 16;

interface Copy<Value> {
  readonly leaves: readonly Leaf[];
  readonly value: Value;
  /** The copy that was wanted after this one last time. */
  next?: Copy<Value>;
}

/** A bounded set of values, each found by comparing its content with a copy, which needs no hash. */
export class Copies<Value> {
  private readonly byFingerprint = new Map<number, Copy<Value>[]>();
  private latest: Copy<Value> | undefined;
  private offeredChars = 0;

  /** A conversation comes back in the same order, so most of it needs no fingerprint either. */
  get(flat: FlatContent): Value | undefined {
    const expected = this.latest?.next;
    const found =
      expected && flat.equals(expected.leaves)
        ? expected
        : this.byFingerprint.get(flat.fingerprint())?.find(({ leaves }) => flat.equals(leaves));
    if (found) this.advanceTo(found);
    return found?.value;
  }

  offer(fingerprint: number, leaves: readonly Leaf[], value: Value): void {
    let chars = COPY_OVERHEAD;
    for (const leaf of leaves)
      chars += LEAF_OVERHEAD + (typeof leaf === "string" ? leaf.length : 0);
    if (chars > MAX_COPIED_CHARS / 2) return;
    if (this.offeredChars > MAX_COPIED_CHARS * RESET_AFTER_SIZES) {
      this.byFingerprint.clear();
      this.latest = undefined;
      this.offeredChars = 0;
    }
    this.offeredChars += chars;
    const copies = this.byFingerprint.get(fingerprint) ?? [];
    if (this.offeredChars > MAX_COPIED_CHARS) return;
    const detached = leaves.map((leaf) => (typeof leaf === "string" ? detach(leaf) : leaf));
    const copy = { leaves: detached, value };
    if (copies.length < MAX_PER_FINGERPRINT) this.byFingerprint.set(fingerprint, [...copies, copy]);
    this.advanceTo(copy);
  }

  private advanceTo(copy: Copy<Value>): void {
    if (this.latest) this.latest.next = copy;
    this.latest = copy;
  }
}
