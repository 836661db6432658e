import { DEFAULTS } from "../defaults.js";
import { textOf, wordsOf } from "../notes/excerpts.js";
import type { Draft } from "./draft.js";

/**
 * How full a draft is. From `crowded` on it is compacted. `overdue` is so far past the target that
 * no model is awaited any longer, and from `blocked` on, a call waits for one.
 */
export type Level = "roomy" | "crowded" | "overdue" | "blocked" | "overLimit" | "floorOverLimit";

/** What a call's thresholds are made from. */
export interface Goals {
  startAt: number;
  /** With no model, how much later than `startAt` compaction starts, up to `blockAt`. */
  noModelExtraTokens: number;
  blockAt: number;
  /** Whether a model writes the summaries. */
  hasModel: boolean;
  /** Infinity if there is none. */
  targetTokens: number;
  /** What the caller wants the notes to give most room to. */
  focus?: string | undefined;
}

/**
 * One call's thresholds, in tokens. They are set above the floor, which no compaction can free:
 * otherwise a large system prompt would keep a request at the mark, compacting on every step.
 */
export class Thresholds {
  #floor: number | undefined;

  constructor(
    readonly base: Draft,
    readonly goals: Goals,
  ) {}

  /** The tools and all that outlives a cut. It costs a count, so most calls never ask. */
  get floor(): number {
    this.#floor ??= this.base.cutAt("cut", this.base.history.body.length, "").used;
    return this.#floor;
  }

  /** Where compaction starts. */
  get start(): number {
    return Math.min(this.#windowStart, this.#target);
  }

  /** What the history may take before compaction starts. */
  get room(): number {
    return Math.max(0, this.start - this.floor);
  }

  /** What the newest rounds keep. */
  get tail(): number {
    const usual = this.room * (DEFAULTS.tailShare - this.#shiftToNotes);
    if (!this.#isTargetFirst) return usual;
    const { leftShare, leastTailShare } = DEFAULTS.target;
    const left = Math.max(this.start * leftShare - this.floor, this.room * leastTailShare);
    return Math.min(usual, left);
  }

  get summary(): number {
    const share = DEFAULTS.summaryShare + this.#shiftToNotes;
    return Math.min(this.room * share, DEFAULTS.maxSummaryTokens);
  }

  /** The tail holds the text that is being worked on. Where there is mostly talk, notes do more. */
  get #shiftToNotes(): number {
    let [spoken, all] = [0, 1];
    for (const { role, parts } of this.base.history.body) {
      all += textOf(parts).length;
      if (role !== "tool" && parts.every(({ kind }) => kind !== "call"))
        spoken += wordsOf(parts).length;
    }
    return DEFAULTS.speechShare * Math.min(1, Math.max(0, (spoken / all - 0.25) * 2));
  }

  /** Notes fit any room, but a model's summary of less than this may be longer than what it replaces. */
  get leastCut(): number {
    return this.goals.hasModel ? this.summary : 0;
  }

  /** The least that a compaction must free, unless the request does not fit without it. */
  get leastGain(): number {
    const { used, limit } = this.base;
    // Only the target asks for it, so it has to pay for itself.
    if (used < this.#windowStart && this.#isTargetFirst)
      return this.room * DEFAULTS.target.leastGainShare;
    return Math.min(limit * DEFAULTS.leastGainShare, DEFAULTS.ampleGainTokens);
  }

  levelOf(draft: Draft): Level {
    const { used, limit } = draft;
    const { startAt, targetTokens } = this.goals;
    if (used < Math.min(startAt * limit, targetTokens) || used < this.start) return "roomy";
    if (this.floor > limit) return "floorOverLimit";
    if (used > limit) return "overLimit";
    if (this.isBlocked(draft)) return "blocked";
    return used >= this.#target * DEFAULTS.target.overdueShare ? "overdue" : "crowded";
  }

  isBlocked({ used, limit }: Pick<Draft, "used" | "limit">): boolean {
    return used >= this.goals.blockAt * limit && used >= this.#windowStart;
  }

  /** Whether this growth would block a draft that is already large enough to summarize. */
  wouldBlock({ used, limit }: Draft, growth: () => number): boolean {
    const isLarge = used >= limit * this.goals.startAt * DEFAULTS.earliestStart;
    return isLarge && this.isBlocked({ used: used + growth(), limit });
  }

  /** Whether a compaction that costs no cache would free enough to be worth what it forgets. */
  isWorthAFreeRewrite({ used }: Draft): boolean {
    return used >= this.floor + this.room * DEFAULTS.target.coldShare;
  }

  get #isTargetFirst(): boolean {
    return this.#target < this.#windowStart;
  }

  get #windowStart(): number {
    const { limit } = this.base;
    const { startAt, hasModel, noModelExtraTokens, blockAt } = this.goals;
    const extraTokens = hasModel ? 0 : noModelExtraTokens;
    const usual = Math.min(startAt * limit + extraTokens, blockAt * limit);
    const raised = this.floor + DEFAULTS.leastRoomShare * startAt * (limit - this.floor);
    return Math.min(limit, Math.max(usual, raised));
  }

  get #target(): number {
    const { targetTokens } = this.goals;
    const leastRoom = Math.max(targetTokens, this.floor) * DEFAULTS.target.leastRoomShare;
    return Math.max(targetTokens, this.floor + leastRoom);
  }
}
