import { ElbowroomError } from "@elbowroom/messages";
import { Hash } from "./hash.js";

/** One string or number of some content. */
export type Leaf = string | number;

const MAX_DEPTH = 256;
const SAMPLED_BYTES = 4096;
// Marks of structure. They are far from the numbers that content is likely to hold.
const [OPEN_LIST, OPEN_OBJECT, CLOSE, TRUE, FALSE, NOTHING] = [1, 2, 3, 4, 5, 6].map(
  (mark) => mark - 2 ** 30,
) as [number, number, number, number, number, number];

/**
 * Some content, laid out flat. Comparing it with an earlier copy shows a change without
 * serializing it: the engine compares strings by address, or else at the speed of memory.
 */
export class FlatContent {
  private readonly leaves: Leaf[] = [];
  private length = 0;

  /** Empties it, letting go of the caller's strings. */
  clear(): void {
    for (let at = 0; at < this.length; at++) this.leaves[at] = 0;
    this.length = 0;
  }

  add(leaf: Leaf): void {
    this.leaves[this.length++] = leaf;
  }

  addValue(value: unknown, depth = 0): void {
    if (typeof value === "string") this.add(value);
    else if (typeof value === "object" && value !== null) this.addObject(value, depth + 1);
    else if (typeof value === "boolean") this.add(value ? TRUE : FALSE);
    else if (typeof value === "number" && (value | 0) === value) this.add(value);
    else if (typeof value === "number" || typeof value === "bigint") this.add(String(value));
    else this.add(NOTHING);
  }

  private addObject(value: object, depth: number): void {
    if (depth > MAX_DEPTH) {
      const problem = `A schema or value is circular, or nested over ${MAX_DEPTH} deep. Flatten it.`;
      throw new ElbowroomError("LIMIT_EXCEEDED", problem);
    }
    if (Array.isArray(value)) {
      this.add(OPEN_LIST);
      for (let at = 0; at < value.length; at++) this.addValue(value[at], depth);
    } else if (value instanceof Uint8Array) {
      // A file's cost follows from its size and header.
      const hash = new Hash().number(value.length);
      for (const byte of value.subarray(0, SAMPLED_BYTES)) hash.number(byte);
      this.add(hash.value);
    } else {
      this.add(OPEN_OBJECT);
      for (const key in value) {
        this.add(key);
        this.addValue((value as Record<string, unknown>)[key], depth);
      }
    }
    this.add(CLOSE);
  }

  equals(other: readonly Leaf[]): boolean {
    if (other.length !== this.length) return false;
    for (let at = 0; at < other.length; at++) if (other[at] !== this.leaves[at]) return false;
    return true;
  }

  toArray(): Leaf[] {
    return this.leaves.slice(0, this.length);
  }

  /** A hash of every character. */
  hash(): number {
    const hash = new Hash();
    for (let at = 0; at < this.length; at++) {
      const leaf = this.leaves[at] as Leaf;
      if (typeof leaf === "string") hash.text(leaf);
      else hash.number(leaf);
    }
    return hash.value;
  }

  /** A small integer made from a few characters of each string. Different contents may share it. */
  fingerprint(): number {
    let print = 0;
    for (let at = 0; at < this.length; at++) {
      const leaf = this.leaves[at] as Leaf;
      if (typeof leaf === "number") {
        print = Math.imul(print ^ leaf, 0x9e3779b1);
        continue;
      }
      print = Math.imul(print ^ leaf.length, 0x9e3779b1);
      // Denser towards both ends, where ids and counters are.
      for (let step = 1; step * 8 < leaf.length && step < 256; step += (step >> 1) + 1) {
        const pair = leaf.charCodeAt(step * 3) | (leaf.charCodeAt(leaf.length - step) << 16);
        print = Math.imul(print ^ pair, 0x9e3779b1) ^ (print >>> 15);
      }
    }
    return print >>> 2;
  }
}
