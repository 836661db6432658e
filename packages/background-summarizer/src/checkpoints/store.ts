import { checkType } from "@elbowroom/messages/internal";
import { digest } from "../history/sha256.js";

/**
 * Where checkpoints outlive a process, or are shared between replicas. Keys hold only lower-case
 * letters, digits, dots and hyphens; values are text. A method that throws costs a cache miss.
 */
export interface Store {
  /** The value of each key, in order. Most keys will have none. */
  get(keys: readonly string[]): Promise<(string | undefined)[]>;
  /**
   * Writes the value unless the key has one, atomically, and says whether it did.
   * `ttlMs` is given for an entry that is of no use afterwards, and may then be discarded.
   * `scopeDigest` says whose entry it is, so that a tenant's can be deleted.
   */
  add(
    key: string,
    value: string,
    options?: { ttlMs?: number; scopeDigest?: string },
  ): Promise<boolean>;
  /** Removes the key, if it is there. */
  delete(key: string): Promise<void>;
  /** Removes every entry that was added with this `scopeDigest`. `compactor.forget` needs it. */
  forget?(scopeDigest: string): Promise<void>;
}

/** What `Store.add` is given for the entries of this scope: 64 hex digits. No scope is `""`. */
export function scopeDigest(scope: string): string {
  checkType("scope", scope ?? null, "string");
  return digest(JSON.stringify(["scope", scope]));
}
