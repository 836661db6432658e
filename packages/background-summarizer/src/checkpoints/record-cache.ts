import { LRUCache } from "lru-cache";

// Going past these costs a read or a summary, never a request.
const BOUNDS = { max: 2_000, maxSize: 16_000_000 };

/** Records in bounded memory, each with the tenant whose it is. */
export class RecordCache<Value> {
  readonly #entries = new LRUCache<string, { scope: string; value: Value }>(BOUNDS);

  get(key: string): Value | undefined {
    return this.#entries.get(key)?.value;
  }

  set(key: string, value: Value, scope: string): void {
    this.#entries.set(key, { scope, value }, { size: JSON.stringify(value).length });
  }

  forget(scope: string): void {
    for (const [key, entry] of [...this.#entries.entries()])
      if (entry.scope === scope) this.#entries.delete(key);
  }

  clear(): void {
    this.#entries.clear();
  }
}
