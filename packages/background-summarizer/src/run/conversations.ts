import { LRUCache } from "lru-cache";

const MAX_CONVERSATIONS = 2_000;

/** What `run` remembers of one conversation. Forgetting it costs a refusal or a warning. */
export interface Remembered {
  readonly scope: string;
  /** Its provider took it only once it was repaired. */
  needsRepair: boolean;
  /** It was compacted for a limit that may be wrong, so this many calls see if it fits whole. */
  restoreChances: number;
  warned: Set<string>;
}

export class Conversations {
  readonly #known = new LRUCache<string, Remembered>({ max: MAX_CONVERSATIONS });

  get(conversationId: string, scope: string): Remembered {
    const remembered = this.#known.get(conversationId) ?? {
      scope,
      needsRepair: false,
      restoreChances: 0,
      warned: new Set(),
    };
    this.#known.set(conversationId, remembered);
    return remembered;
  }

  forget(scope: string): void {
    for (const [id, remembered] of [...this.#known])
      if (remembered.scope === scope) this.#known.delete(id);
  }
}
