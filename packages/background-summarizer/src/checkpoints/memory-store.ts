import { checkNumber } from "@elbowroom/messages/internal";
import { LRUCache } from "lru-cache";
import type { Store } from "./store.js";

/**
 * A store that several compactors in one process can share. Past `maxBytes` (32 MB by default)
 * the entries used least lately go. A single compactor needs none: it has its own bounded memory.
 */
export function memoryStore({ maxBytes = 32_000_000 }: { maxBytes?: number } = {}): Store {
  checkNumber("maxBytes", maxBytes, 1);
  const values = new LRUCache<string, { value: string; owner: string | undefined }>({
    maxSize: Math.floor(Math.min(maxBytes, Number.MAX_SAFE_INTEGER)),
    sizeCalculation: ({ value }, key) => 2 * (value.length + key.length),
  });
  return {
    get: async (keys) => keys.map((key) => values.get(key)?.value),
    async add(key, value, entry) {
      if (values.has(key)) return false;
      values.set(key, { value, owner: entry?.scopeDigest });
      return true;
    },
    async delete(key) {
      values.delete(key);
    },
    async forget(scopeDigest) {
      for (const [key, { owner }] of [...values.entries()])
        if (owner === scopeDigest) values.delete(key);
    },
  };
}
