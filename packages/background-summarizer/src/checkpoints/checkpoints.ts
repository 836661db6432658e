import { LRUCache } from "lru-cache";
import { DEFAULTS } from "../defaults.js";
import type { History } from "../history/history.js";
import type { Caller, GuardedStore } from "./guarded-store.js";
import { type Checkpoint, keys } from "./records.js";

/** A checkpoint, and the prefix that it was saved under. */
export interface SavedCheckpoint {
  length: number;
  revision: number;
  checkpoint: Checkpoint;
}

const KEYS_PER_READ = 1_000;

/** Finds and saves checkpoints: in memory, and in the store if there is one. */
export class Checkpoints {
  readonly #store: GuardedStore | undefined;
  readonly #known = new LRUCache<string, SavedCheckpoint>({
    max: DEFAULTS.rememberedRecords,
    maxSize: DEFAULTS.rememberedRecordChars,
    sizeCalculation: ({ checkpoint }) =>
      1 + checkpoint.summary.length + 50 * checkpoint.edits.length,
  });

  constructor(store: GuardedStore | undefined) {
    this.#store = store;
  }

  /** The last revision for the longest prefix of `history` that has a checkpoint. */
  async find(history: History, caller: Caller): Promise<SavedCheckpoint | undefined> {
    let found: SavedCheckpoint | undefined;
    for (let length = history.body.length; length > 0 && !found; length--) {
      found = this.#known.get(history.hashOf(length));
    }
    for (;;) {
      const later = await this.#findLater(history, found, caller);
      if (!later) return found;
      found = later;
      this.#known.set(history.hashOf(later.length), later);
    }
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
    const revision = after?.length === length ? after.revision + 1 : 0;
    const checkpoint =
      (await this.#store?.add(keys.checkpoint(hash, revision), ours, caller)) ?? ours;
    const known = this.#known.get(hash);
    if (known && known.revision >= revision) return known;
    const saved = { length, revision, checkpoint };
    this.#known.set(hash, saved);
    return saved;
  }

  clear(): void {
    this.#known.clear();
  }

  /** Records never change, so the store is asked only for what would come after the known one. */
  async #findLater(
    history: History,
    known: SavedCheckpoint | undefined,
    caller: Caller,
  ): Promise<SavedCheckpoint | undefined> {
    if (!this.#store) return undefined;
    const shortest = known?.length ?? 1;
    const revisionAt = (length: number) => (length === known?.length ? known.revision + 1 : 0);
    for (let longest = history.body.length; longest >= shortest; longest -= KEYS_PER_READ) {
      const count = Math.min(KEYS_PER_READ, longest - shortest + 1);
      const lengths = Array.from({ length: count }, (_, back) => longest - back);
      const wanted = lengths.map((length) =>
        keys.checkpoint(history.hashOf(length), revisionAt(length)),
      );
      const records: (Checkpoint | undefined)[] = await this.#store.read<Checkpoint>(
        wanted,
        caller,
      );
      const back = records.findIndex(Boolean);
      const checkpoint = records[back];
      if (checkpoint)
        return { length: longest - back, revision: revisionAt(longest - back), checkpoint };
    }
    return undefined;
  }
}
