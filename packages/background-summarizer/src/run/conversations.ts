import { LRUCache } from "lru-cache";
import { DEFAULTS } from "../defaults.js";

/** What `run` remembers of one conversation. Forgetting it costs a refusal or a warning. */
export interface Remembered {
  /** Its provider took it only once it was repaired. */
  needsRepair: boolean;
  /** The last usage was too far above our count to be believed by itself. */
  wasUsageIncredible: boolean;
  /** Usage was lately above our count, so this many calls may compact for a wrong figure. */
  suspectCalls: number;
  /** It was compacted for a figure that may be wrong, so this many calls see if it fits whole. */
  restoreChances: number;
  warned: Set<string>;
}

export class Conversations {
  readonly #known = new LRUCache<string, Remembered>({ max: DEFAULTS.rememberedConversations });

  get(conversationId: string): Remembered {
    const remembered = this.#known.get(conversationId) ?? {
      needsRepair: false,
      wasUsageIncredible: false,
      suspectCalls: 0,
      restoreChances: 0,
      warned: new Set(),
    };
    this.#known.set(conversationId, remembered);
    return remembered;
  }
}
