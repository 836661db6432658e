import type { History } from "../history/history.js";
import { resultOf } from "../history/identity.js";
import type { Memory, RecordCache } from "../memory.js";
import type { GuardedStore, StoreCaller } from "./guarded-store.js";
import { hasSameResults, recordPrefix } from "./prefix-record.js";
import { keys, type PrefixRecord } from "./records.js";

// Of prefixes that differ only in their results, this many are filed. For more, only an exact match is found.
const SLOTS = 8;

/**
 * Summaries are filed under the exact hash of a prefix, which changes when the client shortens a tool
 * result in it. This finds the hashes that the prefix had before.
 */
export class EarlierHashes {
  readonly #filed: RecordCache<PrefixRecord[]>;

  constructor(
    private readonly store: GuardedStore | undefined,
    memory: Memory,
  ) {
    this.#filed = memory.records();
  }

  /** The hashes under which the first `length` entries may have records: theirs, then the latest. */
  hashesOf(history: History, length: number): string[] {
    const hashes = [history.hashOf(length)];
    for (const earlier of this.#known(history, length) ?? []) {
      if (earlier.hash !== hashes[0] && hasSameResults(history, length, earlier))
        hashes.splice(1, 0, earlier.hash);
    }
    return hashes;
  }

  /**
   * Reads the records that `keysOf` names for each prefix: with one `get`, unless that
   * brings an earlier hash to light. Gives nothing if the store did not answer.
   */
  async read<T>(
    history: History,
    lengths: number[],
    keysOf: (length: number) => string[],
    caller: StoreCaller,
  ): Promise<Map<string, T | undefined> | undefined> {
    const records = new Map<string, unknown>();
    const firstResult = history.hashed.identities.findIndex(resultOf);
    let open = lengths;
    while (this.store && open.length > 0) {
      const slots = open
        .filter((length) => firstResult >= 0 && length > firstResult)
        .map((length) => ({ length, ...this.#nextSlot(history, length) }))
        .filter(({ slot }) => slot < SLOTS);
      const wanted = [...new Set([...open.flatMap(keysOf), ...slots.map(({ key }) => key)])].filter(
        (key) => !records.has(key),
      );
      const found = wanted.length > 0 ? await this.store.read(wanted, caller) : [];
      if (found.length < wanted.length) return undefined;
      for (const [at, key] of wanted.entries()) records.set(key, found[at]);
      const filled = slots.filter(({ key }) => records.get(key) && wanted.includes(key));
      for (const { length, slot, key } of filled)
        this.#remember(history, length, slot, records.get(key) as PrefixRecord, caller);
      open = filled.map(({ length }) => length);
    }
    return records as Map<string, T | undefined>;
  }

  /** Files the first `length` entries, before any record of theirs is written. */
  async file(history: History, length: number, caller: StoreCaller): Promise<void> {
    const ours = await recordPrefix(history, length, caller);
    for (let tries = 0; tries < SLOTS && ours.results.length > 0; tries++) {
      const { slot, key } = this.#nextSlot(history, length);
      const isFiled = this.#known(history, length)?.some(({ hash }) => hash === ours.hash);
      if (isFiled || slot === SLOTS) return;
      const first = this.store ? await this.store.add(key, ours, caller) : ours;
      this.#remember(history, length, slot, first, caller);
    }
  }

  #known(history: History, length: number): PrefixRecord[] | undefined {
    return this.#filed.get(history.prefix(length).hashWithoutResults);
  }

  #nextSlot(history: History, length: number) {
    const slot = this.#known(history, length)?.length ?? 0;
    return { slot, key: keys.prefix(history.prefix(length).hashWithoutResults, slot) };
  }

  #remember(
    history: History,
    length: number,
    slot: number,
    record: PrefixRecord,
    { scope }: StoreCaller,
  ): void {
    const known = this.#known(history, length) ?? [];
    if (known.length === slot)
      this.#filed.set(history.prefix(length).hashWithoutResults, [...known, record], scope);
  }
}
