import { LRUCache } from "lru-cache";
import { DEFAULTS } from "../defaults.js";
import type { History } from "../history/history.js";
import { type Identity, resultOf } from "../history/identity.js";
import { costOf, descendsFrom, fingerprintOf } from "../history/shortening.js";
import { Stints } from "../history/stints.js";
import type { Caller, GuardedStore } from "./guarded-store.js";
import { keys, type Original } from "./records.js";

// Prefixes that differ only in their results share an outline. Past this many, only an exact match is found.
const SLOTS = 8;
const FINGERPRINT_CHARS = 250;

/**
 * Records are filed under the exact hash of a prefix, which changes when the client shortens a tool
 * result in it. This finds the hashes that the prefix had before.
 */
export class Originals {
  readonly #store: GuardedStore | undefined;
  readonly #byOutline = new LRUCache<string, Original[]>({
    max: DEFAULTS.rememberedRecords,
    maxSize: DEFAULTS.rememberedRecordChars,
    sizeCalculation: (originals) =>
      originals.reduce((sum, { results }) => sum + FINGERPRINT_CHARS * results.length, 1),
  });

  constructor(store: GuardedStore | undefined) {
    this.#store = store;
  }

  /** The hashes under which the first `length` entries may have records: theirs, then the latest. */
  hashesOf(history: History, length: number): string[] {
    const hashes = [history.hashOf(length)];
    for (const original of this.#known(history, length) ?? []) {
      if (original.hash !== hashes[0] && isOriginalOf(history, length, original))
        hashes.splice(1, 0, original.hash);
    }
    return hashes;
  }

  /**
   * Reads the records that `keysOf` names for each hash of each prefix: with one `get`, unless that
   * brings a new original to light. Gives nothing if the store did not answer.
   */
  async read<T>(
    history: History,
    lengths: number[],
    keysOf: (hash: string) => string[],
    caller: Caller,
  ): Promise<Map<string, T | undefined> | undefined> {
    const records = new Map<string, unknown>();
    const firstResult = history.thread.identities.findIndex(resultOf);
    let open = lengths;
    while (this.#store && open.length > 0) {
      const slots = open
        .filter((length) => firstResult >= 0 && length > firstResult)
        .map((length) => ({ length, ...this.#nextSlot(history, length) }))
        .filter(({ slot }) => slot < SLOTS);
      const wanted = [
        ...open.flatMap((length) => this.hashesOf(history, length).flatMap(keysOf)),
        ...slots.map(({ key }) => key),
      ].filter((key) => !records.has(key));
      const found = wanted.length > 0 ? await this.#store.read(wanted, caller) : [];
      if (found.length < wanted.length) return undefined;
      for (const [at, key] of wanted.entries()) records.set(key, found[at]);
      const filled = slots.filter(({ key }) => records.get(key) && wanted.includes(key));
      for (const { length, slot, key } of filled)
        this.#remember(history, length, slot, records.get(key) as Original);
      open = filled.map(({ length }) => length);
    }
    return records as Map<string, T | undefined>;
  }

  /** Files the first `length` entries, before any record of theirs is written. */
  async file(history: History, length: number, caller: Caller): Promise<void> {
    const hash = history.hashOf(length);
    const ours: Original = { hash, results: [] };
    const stints = new Stints(caller);
    for (const { identity, entryDigest } of resultsIn(history, length)) {
      const fingerprint = fingerprintOf(identity, entryDigest);
      ours.results.push(fingerprint);
      if (stints.did(costOf(fingerprint))) await stints.pause();
    }
    for (let tries = 0; tries < SLOTS && ours.results.length > 0; tries++) {
      const { slot, key } = this.#nextSlot(history, length);
      const isFiled = this.#known(history, length)?.some((original) => original.hash === hash);
      if (isFiled || slot === SLOTS) return;
      const first = this.#store ? await this.#store.add(key, ours, caller) : ours;
      this.#remember(history, length, slot, first);
    }
  }

  clear(): void {
    this.#byOutline.clear();
  }

  #known(history: History, length: number): Original[] | undefined {
    return this.#byOutline.get(history.thread.outlines[length] as string);
  }

  #nextSlot(history: History, length: number) {
    const slot = this.#known(history, length)?.length ?? 0;
    return { slot, key: keys.original(history.thread.outlines[length] as string, slot) };
  }

  #remember(history: History, length: number, slot: number, original: Original): void {
    const known = this.#known(history, length) ?? [];
    if (known.length === slot)
      this.#byOutline.set(history.thread.outlines[length] as string, [...known, original]);
  }
}

function isOriginalOf(history: History, length: number, { results }: Original): boolean {
  return resultsIn(history, length).every(({ identity, entryDigest }, nth) => {
    const was = results[nth];
    return was !== undefined && descendsFrom(identity, entryDigest, was);
  });
}

function resultsIn({ thread: { identities, digests } }: History, length: number) {
  const results: { identity: Identity; entryDigest: string }[] = [];
  for (let at = 0; at < length; at++) {
    const identity = identities[at] as Identity;
    if (resultOf(identity)) results.push({ identity, entryDigest: digests[at] as string });
  }
  return results;
}
