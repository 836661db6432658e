import { ElbowroomError } from "@elbowroom/messages";
import { hashOfFile } from "./hash.js";

/** One string or number of some content. */
export type Leaf = string | number;

const MAX_DEPTH = 256;
// Marks of structure. They are far from the numbers that content is likely to hold.
const [OPEN_LIST, OPEN_OBJECT, CLOSE, TRUE, FALSE, NOTHING] = [1, 2, 3, 4, 5, 6].map(
  (mark) => mark - 2 ** 30,
) as [number, number, number, number, number, number];

/**
 * Lays content out flat, and compares it with an earlier copy on the way. That shows a change without
 * serializing anything: the engine compares strings by address, or else at the speed of memory.
 */
export class FlatContent {
  #matched = 0;
  /** Made at the first difference. */
  #own: Leaf[] | undefined;

  constructor(private readonly earlier: readonly Leaf[]) {}

  get isUnchanged(): boolean {
    return !this.#own && this.#matched === this.earlier.length;
  }

  get leaves(): Leaf[] {
    this.#own ??= this.earlier.slice(0, this.#matched);
    return this.#own;
  }

  add(leaf: Leaf): void {
    if (!this.#own && this.earlier[this.#matched] === leaf) this.#matched++;
    else this.leaves.push(leaf);
  }

  addValue(value: unknown, depth = 0): void {
    if (typeof value === "string") this.add(value);
    else if (typeof value === "object" && value !== null) this.#addObject(value, depth + 1);
    else if (typeof value === "boolean") this.add(value ? TRUE : FALSE);
    else if (typeof value === "number" && (value | 0) === value) this.add(value);
    else if (typeof value === "number" || typeof value === "bigint") this.add(String(value));
    else this.add(NOTHING);
  }

  #addObject(value: object, depth: number): void {
    if (depth > MAX_DEPTH) {
      const problem = `A schema or value is circular, or nested over ${MAX_DEPTH} deep. Flatten it.`;
      throw new ElbowroomError("LIMIT_EXCEEDED", problem);
    }
    if (Array.isArray(value)) {
      this.add(OPEN_LIST);
      for (const item of value) this.addValue(item, depth);
    } else if (value instanceof Uint8Array) this.add(hashOfFile(value));
    else {
      this.add(OPEN_OBJECT);
      for (const key in value) {
        this.add(key);
        this.addValue((value as Record<string, unknown>)[key], depth);
      }
    }
    this.add(CLOSE);
  }
}
