import { DEFAULTS } from "../defaults.js";
import type { Draft } from "./draft.js";

/** How full a draft is. From `crowded` on it is compacted; from `blocked` on, a call waits for that. */
export type Level = "roomy" | "crowded" | "blocked" | "overLimit" | "floorOverLimit";

/**
 * One call's thresholds, in tokens. They are set above the floor, which no compaction can free:
 * otherwise a large system prompt would keep a request at the mark, compacting on every step.
 */
export class Thresholds {
  #floor: number | undefined;

  constructor(
    readonly base: Draft,
    private readonly shares: { startAt: number; blockAt: number },
  ) {}

  /** The tools and all that is protected. It costs a count, so most calls never ask. */
  get floor(): number {
    this.#floor ??= this.base.cutAt("cut", this.base.history.body.length, "").used;
    return this.#floor;
  }

  /** Where compaction starts. */
  get start(): number {
    const { limit } = this.base;
    const raised =
      this.floor + DEFAULTS.leastRoomShare * this.shares.startAt * (limit - this.floor);
    return Math.min(limit, Math.max(this.shares.startAt * limit, raised));
  }

  /** Where a call waits for it. */
  get block(): number {
    return Math.max(this.shares.blockAt * this.base.limit, this.start);
  }

  /** What the history may take before compaction starts. */
  get room(): number {
    return Math.max(0, this.start - this.floor);
  }

  /** What the newest rounds keep. */
  get tail(): number {
    return this.room * DEFAULTS.tailShare;
  }

  get summary(): number {
    return Math.min(this.room * DEFAULTS.summaryShare, DEFAULTS.maxSummaryTokens);
  }

  /** The least that a compaction must free, unless the request does not fit without it. */
  get leastGain(): number {
    return Math.min(this.base.limit * DEFAULTS.leastGainShare, DEFAULTS.ampleGainTokens);
  }

  levelOf(draft: Draft): Level {
    const { used, limit } = draft;
    if (used < this.shares.startAt * limit || used < this.start) return "roomy";
    if (this.floor > limit) return "floorOverLimit";
    return used > limit ? "overLimit" : this.isBlocked(draft) ? "blocked" : "crowded";
  }

  isBlocked({ used, limit }: Pick<Draft, "used" | "limit">): boolean {
    return used >= this.shares.blockAt * limit && used >= this.block;
  }

  /** Whether this growth would block a draft that is already large enough to summarize. */
  wouldBlock({ used, limit }: Draft, growth: () => number): boolean {
    const isLarge = used >= limit * this.shares.startAt * DEFAULTS.earliestStart;
    return isLarge && this.isBlocked({ used: used + growth(), limit });
  }
}
