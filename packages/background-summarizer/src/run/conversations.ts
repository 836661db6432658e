import { LRUCache } from "lru-cache";
import { DEFAULTS } from "../defaults.js";

/** What `run` remembers of one conversation. Forgetting it costs a refusal or a warning. */
export interface Remembered {
  /** Its provider took it only once it was repaired. */
  needsRepair: boolean;
  /** How the last usage stood to our count. */
  usage: "asExpected" | "high" | "incredible";
  /** It was compacted for a figure that may be wrong, so this many calls see if it fits whole. */
  restoreChances: number;
  warned: Set<string>;
}

export class Conversations {
  readonly #known = new LRUCache<string, Remembered>({ max: DEFAULTS.rememberedConversations });

  get(conversationId: string): Remembered {
    const remembered = this.#known.get(conversationId) ?? {
      needsRepair: false,
      usage: "asExpected",
      restoreChances: 0,
      warned: new Set(),
    };
    this.#known.set(conversationId, remembered);
    return remembered;
  }
}
