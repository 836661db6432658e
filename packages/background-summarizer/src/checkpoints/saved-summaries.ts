import type { History } from "../history/history.js";
import type { Memory, RecordCache } from "../memory.js";
import type { EarlierHashes } from "./earlier-hashes.js";
import type { GuardedStore, StoreCaller } from "./guarded-store.js";
import { isHeld, type Release, takeLease } from "./leases.js";
import { keys, type Lease, type StoredSummary } from "./records.js";

/** A model's summary of a history's first `cut` entries. */
export interface FinishedSummary {
  cut: number;
  text: string;
}

/** What has been, or is being, summarized of a history. */
export interface Summarized {
  /** The summary that covers most. */
  ready: FinishedSummary | undefined;
  /** Someone holds a lease on a prefix that has no summary yet. */
  leased: boolean;
}

// A summary is made shortly before the end of a history, so a cold start need not ask for all.
const CUTS_LOOKED_AT = 1_000;

/** Models' summaries by the prefix that they cover, and the leases on those still being made. */
export class SavedSummaries {
  readonly #known: RecordCache<string>;

  constructor(
    private readonly store: GuardedStore | undefined,
    memory: Memory,
    private readonly earlierHashes: EarlierHashes,
  ) {
    this.#known = memory.records();
  }

  /** Looks at the places past `after` where `history` can be cut. */
  async find(history: History, after: number, caller: StoreCaller): Promise<Summarized> {
    const { store } = this;
    const cuts = history.spans
      .map(({ end }) => end)
      .filter((cut) => cut > after)
      .slice(-CUTS_LOOKED_AT);
    // The lease first: a holder writes its summary and then lets go, so one of the two is seen.
    const keysOf = (cut: number) =>
      this.earlierHashes
        .hashesOf(history, cut)
        .flatMap((hash) => [keys.lease(hash), keys.summary(hash)]);
    const records = await this.earlierHashes.read(history, cuts, keysOf, caller);
    let leased = false;
    for (const cut of cuts.reverse()) {
      const hashes = this.earlierHashes.hashesOf(history, cut);
      for (const hash of hashes) {
        const stored = records?.get(keys.summary(hash)) as StoredSummary | undefined;
        const text = stored?.text ?? this.#known.get(hash);
        if (text !== undefined) return { ready: { cut, text }, leased };
      }
      for (const hash of hashes) {
        const lease = records?.get(keys.lease(hash)) as Lease | undefined;
        if (store && lease) leased ||= await isHeld(store, hash, lease, caller);
      }
    }
    return { ready: undefined, leased };
  }

  /** Whether a summary of the prefix named `hash` would be of use to `history`. */
  covers({ cut, hash }: { cut: number; hash: string }, history: History): boolean {
    return cut <= history.body.length && this.earlierHashes.hashesOf(history, cut).includes(hash);
  }

  /**
   * Makes known that a summary of the first `cut` entries is coming. With a `leaseMs` it takes the
   * right to make that, and gives nothing if another has the right, or the summary.
   */
  async claim(
    history: History,
    cut: number,
    leaseMs: number | undefined,
    caller: StoreCaller,
  ): Promise<Release | undefined> {
    const { store } = this;
    const hash = history.hashOf(cut);
    await this.earlierHashes.file(history, cut, caller);
    if (leaseMs && this.#known.get(hash) !== undefined) return undefined;
    if (!leaseMs || !store) return async () => {};
    const release = await takeLease(store, hash, leaseMs, caller);
    if (!release) return undefined;
    // The last holder may have finished since we looked.
    const [finished] = await store.read<StoredSummary>([keys.summary(hash)], caller);
    if (finished) await release();
    return finished ? undefined : release;
  }

  async save(hash: string, text: string, caller: StoreCaller): Promise<void> {
    this.#known.set(hash, text, caller.scope);
    await this.store?.add(keys.summary(hash), { text }, caller);
  }
}
