import type { Leaf, Tape } from "./tape.js";

/** Copies are kept up to this size, in characters, counting each leaf and copy's overhead. */
const MAX_COPIED_CHARS = 6_000_000;
const LEAF_OVERHEAD = 32;
const COPY_OVERHEAD = 200;
const MAX_PER_FINGERPRINT = 4;
/** Once full, it turns away this many times its size before it starts afresh, so it never churns. */
const PATIENCE = 16;

/** A bounded set of values, each found by comparing its content with a copy, which needs no hash. */
export class Copies<Value> {
  private readonly byFingerprint = new Map<number, { leaves: readonly Leaf[]; value: Value }[]>();
  private offeredChars = 0;

  get(tape: Tape, fingerprint: number): Value | undefined {
    const copies = this.byFingerprint.get(fingerprint);
    if (copies) for (const copy of copies) if (tape.equals(copy.leaves)) return copy.value;
    return undefined;
  }

  offer(fingerprint: number, leaves: readonly Leaf[], value: Value): void {
    let chars = COPY_OVERHEAD;
    for (const leaf of leaves)
      chars += LEAF_OVERHEAD + (typeof leaf === "string" ? leaf.length : 0);
    if (chars > MAX_COPIED_CHARS / 2) return;
    if (this.offeredChars > MAX_COPIED_CHARS * PATIENCE) {
      this.byFingerprint.clear();
      this.offeredChars = 0;
    }
    this.offeredChars += chars;
    const copies = this.byFingerprint.get(fingerprint) ?? [];
    if (this.offeredChars > MAX_COPIED_CHARS || copies.length >= MAX_PER_FINGERPRINT) return;
    this.byFingerprint.set(fingerprint, [...copies, { leaves: leaves.map(detach), value }]);
  }
}

/** A string may be a slice that keeps a far larger one alive. A slice of a new string never does. */
function detach(leaf: Leaf): Leaf {
  return typeof leaf === "string" ? ` ${leaf}`.slice(1) : leaf;
}
