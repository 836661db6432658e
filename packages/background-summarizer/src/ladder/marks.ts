import { DEFAULTS } from "../defaults.js";
import type { Draft } from "./draft.js";

/**
 * The water marks, in tokens. They are set above the floor, which no compaction can free:
 * otherwise a large system prompt would keep a request at the mark, compacting on every step.
 */
export class Marks {
  readonly #draft: Draft;
  readonly #startAt: number;
  readonly #blockAt: number;
  #floor: number | undefined;

  constructor(draft: Draft, shares: { startAt: number; blockAt: number }) {
    this.#draft = draft;
    this.#startAt = shares.startAt;
    this.#blockAt = shares.blockAt;
  }

  /** The tools and all that is protected. It costs a count, so most calls never ask. */
  get floor(): number {
    this.#floor ??= this.#draft.cutAt("cut", this.#draft.history.body.length, "").used;
    return this.#floor;
  }

  /** Where compaction starts. */
  get high(): number {
    const { limit } = this.#draft;
    const raised = this.floor + DEFAULTS.leastRoomShare * this.#startAt * (limit - this.floor);
    return Math.min(limit, Math.max(this.#startAt * limit, raised));
  }

  /** Where a call waits for it. */
  get block(): number {
    return Math.max(this.#blockAt * this.#draft.limit, this.high);
  }

  /** What the history may take before compaction starts. */
  get room(): number {
    return Math.max(0, this.high - this.floor);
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
    return Math.min(this.#draft.limit * DEFAULTS.leastGainShare, DEFAULTS.ampleGainTokens);
  }

  isFull({ used, limit }: Draft): boolean {
    return used >= this.#startAt * limit && used >= this.high;
  }

  isBlocked({ used, limit }: Draft): boolean {
    return used >= this.#blockAt * limit && used >= this.block;
  }
}
