// A checkpoint is filed under the newest reply of the request that it was made for. That tells the
// branches of a conversation apart, and is the same whatever a client adds to its newest messages.
// It then holds for as long as what it replaces is unchanged.
import type { History } from "../history/history.js";
import type { Memory, RecordCache } from "../memory.js";
import type { EarlierHashes } from "./earlier-hashes.js";
import type { GuardedStore, StoreCaller } from "./guarded-store.js";
import { hasSameResults, recordPrefix } from "./prefix-record.js";
import { type Checkpoint, keys, type Replaced, type StoredCheckpoint } from "./records.js";

/** A checkpoint, and where it is filed. */
export interface SavedCheckpoint {
  hash: string;
  revision: number;
  checkpoint: Checkpoint;
  /** Absent where `hash` is that of the whole request, which says as much. */
  replaced?: Replaced | undefined;
}

/** The checkpoint that holds for a history, and the length of the prefix that led to it. */
interface FoundCheckpoint {
  saved: SavedCheckpoint | undefined;
  length: number;
}

/** The store had no checkpoint for a length past `found` and up to `length`. */
interface SearchedRange {
  found: number;
  length: number;
}

// A checkpoint is mostly near the end, so the first read is a small one.
const LENGTHS_PER_READ = { first: 100, later: 500 };
// Conversations made from one template can share a reply, and each must read the others' records.
const MOST_SHARING_A_REPLY = 8;

/** Finds and saves checkpoints: in memory, and in the store if there is one. */
export class Checkpoints {
  readonly #lastSearch = new WeakMap<object, SearchedRange>();
  readonly #revisions: RecordCache<SavedCheckpoint[]>;
  /** Few checkpoints are filed under a whole request, and looking for them is a tenth of a steady call. */
  #knowsWholeRequests = false;

  constructor(
    private readonly store: GuardedStore | undefined,
    memory: Memory,
    private readonly earlierHashes: EarlierHashes,
  ) {
    this.#revisions = memory.records();
  }

  /** The latest checkpoint that holds for `history`. */
  async find(history: History, caller: StoreCaller): Promise<SavedCheckpoint | undefined> {
    let match = this.#latestKnown(history);
    while (this.store) {
      const unseen = await this.#readUnseen(history, match.length, caller);
      if (unseen) this.#remember(unseen, caller);
      // Even with nothing new, an earlier hash that came to light may lead to a known checkpoint.
      match = this.#latestKnown(history);
      if (!unseen) break;
      // One too large to be remembered would be found again for ever.
      if (!this.#revisions.get(unseen.hash))
        return holdsFor(history, unseen) ? unseen : match.saved;
    }
    return match.saved;
  }

  /** Saves a checkpoint that follows on `after`. If another call was first, returns theirs. */
  async save(
    history: History,
    after: SavedCheckpoint | undefined,
    checkpoint: Checkpoint,
    caller: StoreCaller,
  ): Promise<SavedCheckpoint> {
    const { length } = history.body;
    const replyHash = history.replyHashOf(length);
    const isCrowded = this.#nextRevision(replyHash) >= MOST_SHARING_A_REPLY;
    const isByReply = replyHash && (!isCrowded || after?.hash === replyHash);
    const hash = isByReply ? replyHash : history.hashOf(length);
    const replaced = isByReply ? await describeReplaced(history, checkpoint, caller) : undefined;
    if (!isByReply) await this.earlierHashes.file(history, length, caller);

    const record: StoredCheckpoint = { ...checkpoint, replaced };
    for (let revision = after?.hash === hash ? after.revision + 1 : 0; ; revision++) {
      const ours = { hash, revision, checkpoint, replaced };
      const known = this.#revisions.get(hash)?.[revision];
      const stored = known
        ? undefined
        : await this.store?.add(keys.checkpoint(hash, revision), record, caller);
      const first = this.#remember(
        stored && stored !== record ? opened(hash, revision, stored) : ours,
        caller,
      );
      if (first === ours || holdsFor(history, first)) return first;
    }
  }

  /** Gives the one that was remembered first. */
  #remember(saved: SavedCheckpoint, { scope }: StoreCaller): SavedCheckpoint {
    const revisions = this.#revisions.get(saved.hash)?.slice() ?? [];
    const known = revisions[saved.revision];
    if (known) return known;
    revisions[saved.revision] = saved;
    this.#knowsWholeRequests ||= !saved.replaced;
    this.#revisions.set(saved.hash, revisions, scope);
    return saved;
  }

  #nextRevision(hash: string): number {
    return this.#revisions.get(hash)?.length ?? 0;
  }

  /** Where a request of the first `length` entries may have filed a checkpoint, the likeliest first. */
  #hashesOf(history: History, length: number): string[] {
    const replyHash = history.replyHashOf(length);
    const whole = this.earlierHashes.hashesOf(history, length);
    return replyHash ? [replyHash, ...whole] : whole;
  }

  #latestKnown(history: History): FoundCheckpoint {
    const holding = (hash: string) =>
      this.#revisions.get(hash)?.findLast((one) => one && holdsFor(history, one));
    let lastAsked = "";
    for (let length = history.body.length; length > 0; length--) {
      const replyHash = history.replyHashOf(length);
      let saved = replyHash === lastAsked ? undefined : holding(replyHash);
      lastAsked = replyHash;
      if (this.#knowsWholeRequests)
        for (const hash of this.earlierHashes.hashesOf(history, length)) saved ??= holding(hash);
      if (saved) return { saved, length };
    }
    return { saved: undefined, length: 0 };
  }

  /** Records never change, so the store is asked only for what would come after the known ones. */
  async #readUnseen(
    history: History,
    found: number,
    caller: StoreCaller,
  ): Promise<SavedCheckpoint | undefined> {
    const asked = new Map<string, number>();
    const keyOf = (hash: string) => {
      if (!asked.has(hash)) asked.set(hash, this.#nextRevision(hash));
      return keys.checkpoint(hash, asked.get(hash) as number);
    };
    const keysOf = (length: number) => this.#hashesOf(history, length).map(keyOf);
    const unasked = this.#lengthsToAsk(history, found);
    for (let most = LENGTHS_PER_READ.first; unasked.length > 0; most = LENGTHS_PER_READ.later) {
      const lengths = unasked.splice(0, most);
      const records = await this.earlierHashes.read<StoredCheckpoint>(
        history,
        lengths,
        keysOf,
        caller,
      );
      if (!records) return undefined;
      for (const hash of lengths.flatMap((length) => this.#hashesOf(history, length))) {
        const record = records.get(keyOf(hash));
        if (record) return opened(hash, asked.get(hash) as number, record);
      }
    }
    this.#lastSearch.set(history.hashed.lineage, { found, length: history.body.length });
    return undefined;
  }

  /**
   * Longest first. Since our last search, another replica can only have saved a checkpoint for that
   * request or a later one.
   */
  #lengthsToAsk({ body, hashed }: History, found: number): number[] {
    const last = this.#lastSearch.get(hashed.lineage);
    const isSteady = last && last.found <= found && last.length <= body.length;
    const shortest = Math.max(found + 1, isSteady ? last.length : 1);
    const lengths: number[] = [];
    for (let length = body.length; length >= shortest; length--) {
      // No request ends between a call and its result.
      if (!isSteady || body[length]?.parts[0]?.kind !== "result") lengths.push(length);
    }
    return found > 0 ? [...lengths, found] : lengths;
  }
}

function opened(hash: string, revision: number, record: StoredCheckpoint): SavedCheckpoint {
  const { replaced, ...checkpoint } = record;
  return { hash, revision, checkpoint, replaced };
}

async function describeReplaced(
  history: History,
  { cut, summarized = 0, edits }: Checkpoint,
  caller: StoreCaller,
): Promise<Replaced> {
  const length = edits.reduce((end, { at }) => Math.max(end, at + 1), Math.max(cut, summarized));
  return {
    ...(await recordPrefix(history, length, caller)),
    length,
    hashWithoutResults: history.prefix(length).hashWithoutResults,
    isWholeRequest: length === history.body.length,
  };
}

function holdsFor(history: History, { replaced }: SavedCheckpoint): boolean {
  if (!replaced) return true;
  const { length, isWholeRequest } = replaced;
  // A history that was taken back to there would lose its newest round.
  if (history.body.length < (isWholeRequest ? length : length + 1)) return false;
  const { hash, hashWithoutResults } = history.prefix(length);
  return (
    hash === replaced.hash ||
    (hashWithoutResults === replaced.hashWithoutResults &&
      hasSameResults(history, length, replaced))
  );
}
