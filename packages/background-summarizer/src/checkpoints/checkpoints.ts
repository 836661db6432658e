import { LRUCache } from "lru-cache";
import { DEFAULTS } from "../defaults.js";
import type { History } from "../history/history.js";
import type { Caller, GuardedStore } from "./guarded-store.js";
import { Originals } from "./originals.js";
import { type Checkpoint, keys } from "./records.js";

/** A checkpoint, and the prefix that it was saved under. */
export interface SavedCheckpoint {
  hash: string;
  length: number;
  revision: number;
  checkpoint: Checkpoint;
}

/** The store had no checkpoint for a length past `found` and up to `length`. */
interface Search {
  found: number;
  length: number;
}

// A checkpoint is mostly near the end, so the first read is a small one.
const LENGTHS_PER_READ = { first: 100, later: 500 };

/** Finds and saves checkpoints: in memory, and in the store if there is one. */
export class Checkpoints {
  readonly #store: GuardedStore | undefined;
  readonly #originals: Originals;
  readonly #lastSearch = new WeakMap<object, Search>();
  readonly #known = new LRUCache<string, SavedCheckpoint>({
    max: DEFAULTS.rememberedRecords,
    maxSize: DEFAULTS.rememberedRecordChars,
    sizeCalculation: ({ checkpoint }) => JSON.stringify(checkpoint).length,
  });

  constructor(store: GuardedStore | undefined) {
    this.#store = store;
    this.#originals = new Originals(store);
  }

  /** The last revision for the longest prefix of `history` that has a checkpoint. */
  async find(history: History, caller: Caller): Promise<SavedCheckpoint | undefined> {
    let found = this.#longestKnown(history);
    while (this.#store) {
      const later = await this.#findLater(history, found, caller);
      if (!later) break;
      this.#remember(later);
      // One too large to be remembered would be found again for ever.
      if (!this.#known.has(later.hash)) return later;
      found = this.#longestKnown(history);
    }
    return found;
  }

  /** Saves a checkpoint for the whole of `history`. If another call was first, returns theirs. */
  async save(
    history: History,
    after: SavedCheckpoint | undefined,
    ours: Checkpoint,
    caller: Caller,
  ): Promise<SavedCheckpoint> {
    const { length } = history.body;
    const hash = history.hashOf(length);
    const revision = after?.hash === hash ? after.revision + 1 : 0;
    await this.#originals.file(history, length, caller);
    const checkpoint =
      (await this.#store?.add(keys.checkpoint(hash, revision), ours, caller)) ?? ours;
    return this.#remember({ hash, length, revision, checkpoint });
  }

  clear(): void {
    this.#known.clear();
    this.#originals.clear();
  }

  #remember(saved: SavedCheckpoint): SavedCheckpoint {
    const known = this.#known.get(saved.hash);
    if (known && known.revision >= saved.revision) return known;
    this.#known.set(saved.hash, saved);
    return saved;
  }

  #longestKnown(history: History): SavedCheckpoint | undefined {
    for (let length = history.body.length; length > 0; length--) {
      for (const hash of this.#originals.hashesOf(history, length)) {
        const known = this.#known.get(hash);
        if (known) return known;
      }
    }
    return undefined;
  }

  /** Records never change, so the store is asked only for what would come after the known one. */
  async #findLater(
    history: History,
    known: SavedCheckpoint | undefined,
    caller: Caller,
  ): Promise<SavedCheckpoint | undefined> {
    const revisions = new Map<string, number>();
    const keyOf = (hash: string) => {
      if (!revisions.has(hash)) revisions.set(hash, (this.#known.peek(hash)?.revision ?? -1) + 1);
      return keys.checkpoint(hash, revisions.get(hash) as number);
    };
    const unasked = this.#lengthsToAsk(history, known?.length ?? 0);
    for (let most = LENGTHS_PER_READ.first; unasked.length > 0; most = LENGTHS_PER_READ.later) {
      const lengths = unasked.splice(0, most);
      const keysOf = (hash: string) => [keyOf(hash)];
      const records = await this.#originals.read<Checkpoint>(history, lengths, keysOf, caller);
      if (!records) return undefined;
      for (const length of lengths) {
        for (const hash of this.#originals.hashesOf(history, length)) {
          const checkpoint = records.get(keyOf(hash));
          if (checkpoint)
            return { hash, length, revision: revisions.get(hash) as number, checkpoint };
        }
      }
    }
    // An original that came to light may lead to a checkpoint that was known all along.
    const best = this.#longestKnown(history);
    if (best && best.length > (known?.length ?? 0)) return best;
    const search = { found: known?.length ?? 0, length: history.body.length };
    this.#lastSearch.set(history.thread.lineage, search);
    return undefined;
  }

  /**
   * Longest first. A checkpoint is saved for the whole of a request, so since our last search another
   * replica can only have saved one for that request or a later one.
   */
  #lengthsToAsk({ body, thread }: History, found: number): number[] {
    const last = this.#lastSearch.get(thread.lineage);
    const isSteady = last && last.found <= found && last.length <= body.length;
    const lengths: number[] = [];
    for (
      let length = body.length;
      length > Math.max(found, isSteady ? last.length - 1 : 0);
      length--
    ) {
      // No request ends between a call and its result.
      if (!isSteady || body[length]?.parts[0]?.kind !== "result") lengths.push(length);
    }
    return found > 0 ? [...lengths, found] : lengths;
  }
}
