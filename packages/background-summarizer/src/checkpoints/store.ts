/**
 * Where checkpoints outlive a process, or are shared between replicas. Keys hold only lower-case
 * letters, digits, dots and hyphens; values are text. A method that throws costs a cache miss.
 */
export interface Store {
  /** The value of each key, in order. Most keys will have none. */
  get(keys: readonly string[]): Promise<(string | undefined)[]>;
  /**
   * Writes the value unless the key has one, atomically, and says whether it did.
   * `ttlMs` is given for a lease, which is of no use afterwards and may then be discarded.
   */
  add(key: string, value: string, options?: { ttlMs?: number }): Promise<boolean>;
  /** Removes the key, if it is there. */
  delete(key: string): Promise<void>;
}
