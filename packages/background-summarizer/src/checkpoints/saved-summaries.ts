import { LRUCache } from "lru-cache";
import { DEFAULTS } from "../defaults.js";
import type { History } from "../history/history.js";
import type { Caller, GuardedStore } from "./guarded-store.js";
import { keys, type Lease, type StoredSummary } from "./records.js";

/** What has been, or is being, summarized of a history. */
export interface Summarized {
  /** The summary that covers most. */
  ready: { cut: number; text: string } | undefined;
  /** Someone holds a lease on a prefix that has no summary yet. */
  leased: boolean;
}

// A summary is made shortly before the end of a history, so a cold start need not ask for all.
const CUTS_LOOKED_AT = 1_000;

/** Models' summaries by the prefix that they cover, and the leases on those still being made. */
export class SavedSummaries {
  readonly #store: GuardedStore | undefined;
  readonly #known = new LRUCache<string, string>({
    max: DEFAULTS.rememberedRecords,
    maxSize: DEFAULTS.rememberedRecordChars,
    sizeCalculation: (text) => 1 + text.length,
  });

  constructor(store: GuardedStore | undefined) {
    this.#store = store;
  }

  /** Looks at the places past `after` where `history` can be cut. */
  async find(history: History, after: number, caller: Caller): Promise<Summarized> {
    const cuts = history.spans
      .map(({ end }) => end)
      .filter((cut) => cut > after)
      .slice(-CUTS_LOOKED_AT);
    const hashes = cuts.map((cut) => history.hashOf(cut));
    // Leases first: a holder writes its summary and then lets go, so one of the two is seen.
    const wanted = this.#store ? [...hashes.map(keys.lease), ...hashes.map(keys.summary)] : [];
    const records = (await this.#store?.read<Partial<Lease & StoredSummary>>(wanted, caller)) ?? [];
    let leased = false;
    for (const [at, hash] of [...hashes.entries()].reverse()) {
      const text = records[hashes.length + at]?.text ?? this.#known.get(hash);
      if (text !== undefined) return { ready: { cut: cuts[at] as number, text }, leased };
      leased ||= (records[at]?.expiresAt ?? 0) > caller.clock.epochMs();
    }
    return { ready: undefined, leased };
  }

  async save(hash: string, text: string, caller: Caller): Promise<void> {
    this.#known.set(hash, text);
    await this.#store?.add(keys.summary(hash), { text }, caller);
  }

  /** Takes the right to summarize a prefix. The answer is no if that is done already. */
  async lease(hash: string, lifeMs: number, caller: Caller): Promise<boolean> {
    const store = this.#store;
    if (this.#known.has(hash)) return false;
    if (!store) return true;
    const ours = { expiresAt: caller.clock.epochMs() + lifeMs };
    const take = () => store.add(keys.lease(hash), ours, caller, lifeMs);
    let held = await take();
    if (held !== ours && held.expiresAt <= caller.clock.epochMs()) {
      await this.release(hash, caller);
      held = await take();
    }
    if (held !== ours) return false;
    // The last holder may have finished since we looked.
    const [finished] = await store.read<StoredSummary>([keys.summary(hash)], caller);
    if (finished) await this.release(hash, caller);
    return !finished;
  }

  async release(hash: string, caller: Caller): Promise<void> {
    await this.#store?.delete(keys.lease(hash), caller);
  }

  clear(): void {
    this.#known.clear();
  }
}
