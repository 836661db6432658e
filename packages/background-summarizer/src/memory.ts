import { LRUCache } from "lru-cache";

/** Going past a bound costs a hash, a read or a summary, never a request. */
const MOST_ENTRIES = 2_000;
const MOST_RECORD_CHARS = 16_000_000;

/** Plain data by key. */
export interface RecordCache<Value> {
  get(key: string): Value | undefined;
  set(key: string, value: Value, scope: string): void;
}

/** All that a compactor remembers of its tenants, in bounded caches, so that one call erases it. */
export class Memory {
  readonly #forgetters: ((scope: string | undefined) => void)[] = [];

  cache<Key extends object | string, Value extends { scope: string }>(
    bounds: { max: number; maxSize?: number } = { max: MOST_ENTRIES },
  ): LRUCache<Key, Value> {
    const cache = new LRUCache<Key, Value>(bounds);
    this.#forgetters.push((scope) => {
      for (const [key, value] of [...cache.entries()])
        if (scope === undefined || value.scope === scope) cache.delete(key);
    });
    return cache;
  }

  records<Value>(): RecordCache<Value> {
    const bounds = { max: MOST_ENTRIES, maxSize: MOST_RECORD_CHARS };
    const cache = this.cache<string, { scope: string; value: Value }>(bounds);
    return {
      get: (key) => cache.get(key)?.value,
      set: (key, value, scope) =>
        cache.set(key, { scope, value }, { size: JSON.stringify(value).length }),
    };
  }

  /** Erases one tenant's entries, or everyone's. */
  forget(scope?: string): void {
    for (const forget of this.#forgetters) forget(scope);
  }
}
