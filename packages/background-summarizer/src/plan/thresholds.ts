import { textOf } from "@elbowroom/messages/entries";
import { DEFAULTS } from "../defaults.js";
import { wordsOf } from "../notes/excerpts.js";
import type { AutoTarget } from "./auto-target.js";
import type { Draft } from "./draft.js";

const TARGET = {
  /** This far past the target, notes are extracted in place of a summary that has not come. */
  overdueShare: 1.15,
  /** With less room than this share of the target, or of what is protected, no compaction would pay. */
  leastRoomShare: 0.4,
  /** Nor does one that frees less than this share of the room. */
  leastGainShare: 0.05,
  /**
   * Above a large prompt, such as a coding agent's, compactions come often, and each writes the tail
   * to the cache anew. So prompt and tail keep this share of a numeric target, and the tail no less
   * than this share of the room. Tuned on four real bills.
   */
  leftShare: 0.6,
  leastTailShare: 0.38,
  /** With a cold cache, a compaction is worth what it forgets from this share of the room on. */
  coldShare: 0.6,
} as const;

/** What a call's thresholds are made from. */
export interface Goals {
  startAt: number;
  /** How much later than `startAt` a compaction may come that need not wait for a model. */
  lateTokens: number;
  blockAt: number;
  /** Whether a model writes the summaries. */
  hasModel: boolean;
  /** Infinity if there is none. */
  targetTokens: number;
  /** Set for the target `"auto"`, which compacts below `targetTokens` whenever that pays. */
  auto?: AutoTarget | undefined;
  /** Why the call compacts, if it does. */
  cause: "size" | "overflow" | "manual";
  /** A pause has let the prompt cache expire, so a rewrite is free. */
  isCacheCold: boolean;
  /** What the caller wants the notes to give most room to. */
  focus?: string | undefined;
}

/**
 * One call's thresholds, in tokens. They are set above what is protected, which no compaction can free:
 * otherwise a large system prompt would keep a request at the mark, compacting on every step.
 */
export class Thresholds {
  #shift: number | undefined;
  #breakEven: number | undefined;

  constructor(
    readonly base: Draft,
    readonly goals: Goals,
  ) {}

  get protectedTokens(): number {
    return this.base.protectedTokens;
  }

  /** Where compaction starts. */
  get start(): number {
    return Math.min(this.#windowStart, this.#target);
  }

  /** What the history may take before compaction starts. */
  get room(): number {
    return Math.max(0, this.start - this.protectedTokens);
  }

  /** What the newest rounds keep. */
  get tail(): number {
    const usual = this.room * (DEFAULTS.tailShare - this.#shiftToNotes);
    // In a window that is far from full, the usual tail could be the whole history.
    if (this.goals.cause === "manual")
      return Math.min(usual, (this.base.used - this.protectedTokens) * DEFAULTS.manualTailShare);
    if (this.goals.auto) return Math.min(usual, this.goals.auto.tailTokens);
    if (!this.#isTargetFirst) return usual;
    const { leftShare, leastTailShare } = TARGET;
    const left = Math.max(
      this.start * leftShare - this.protectedTokens,
      this.room * leastTailShare,
    );
    return Math.min(usual, left);
  }

  get summary(): number {
    const share = DEFAULTS.summaryShare + this.#shiftToNotes;
    const { auto, cause } = this.goals;
    // In talk, the notes are all that is remembered, and are worth their price.
    const most =
      auto && cause !== "manual" ? auto.notesTokens + this.room * this.#shiftToNotes : Infinity;
    return Math.min(this.room * share, most, DEFAULTS.maxSummaryTokens);
  }

  /** The tail holds the text that is being worked on. Where there is mostly talk, notes do more. */
  get #shiftToNotes(): number {
    if (this.#shift !== undefined) return this.#shift;
    let [spoken, all] = [0, 1];
    for (const { role, parts } of this.base.history.body) {
      all += textOf(parts).length;
      if (role !== "tool" && parts.every(({ kind }) => kind !== "call"))
        spoken += wordsOf(parts).length;
    }
    this.#shift = DEFAULTS.speechShare * Math.min(1, Math.max(0, (spoken / all - 0.25) * 2));
    return this.#shift;
  }

  /** Notes fit any room, but a model's summary of less than this may be longer than what it replaces. */
  get leastCut(): number {
    return this.goals.hasModel ? this.summary : 0;
  }

  /** The least that a compaction must free, unless the request does not fit without it. */
  get leastGain(): number {
    const { used, limit } = this.base;
    // Only the target asks for it, so it has to pay for itself.
    if (used < this.#windowStart && this.#isTargetFirst) return this.room * TARGET.leastGainShare;
    return Math.min(limit * DEFAULTS.leastGainShare, DEFAULTS.ampleGainTokens);
  }

  isPastStart(draft: Draft): boolean {
    const { startAt, targetTokens } = this.goals;
    const earliest = Math.min(startAt * draft.limit, targetTokens, this.#breakEvenSize);
    return draft.used >= earliest && draft.ownTokens >= Math.max(earliest, this.start);
  }

  /** Whether it is time to compact, in a way that makes nobody wait. */
  isFull(draft: Draft): boolean {
    if (this.goals.cause === "manual") return false;
    return this.isPastStart(draft)
      ? this.protectedTokens <= draft.limit
      : this.#isRewriteFree(draft);
  }

  /** Whether it must be compacted in this call, with or without a model's summary. */
  isDue(draft: Draft): boolean {
    if (this.goals.cause === "manual") return !draft.isCompacted;
    if (!this.isFull(draft)) return false;
    const isOverdue = draft.ownTokens >= this.#target * TARGET.overdueShare;
    return isOverdue || this.mustWait(draft) || this.#isRewriteFree(draft);
  }

  /** Whether a model's summary is worth waiting for. */
  mustWait(draft: Draft): boolean {
    if (this.goals.cause === "manual") return true;
    const size = { used: draft.ownTokens, limit: draft.limit };
    return this.isPastStart(draft) && this.isFull(draft) && (!draft.fits || this.isBlocked(size));
  }

  /** Whether the draft can grow by `tokens` before a compaction with no model would come. */
  hasSpareRoom(draft: Draft, tokens: number): boolean {
    const late = new Thresholds(this.base, { ...this.goals, hasModel: false });
    return !this.isDue(draft) && draft.ownTokens + tokens < late.start;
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
  #isRewriteFree({ used, isCompacted }: Draft): boolean {
    if (!this.goals.isCacheCold || isCompacted) return false;
    return used >= this.protectedTokens + this.room * TARGET.coldShare;
  }

  get #isTargetFirst(): boolean {
    return this.#target < this.#windowStart;
  }

  get #windowStart(): number {
    const { limit } = this.base;
    const { startAt, hasModel, lateTokens, blockAt } = this.goals;
    const extraTokens = hasModel ? 0 : lateTokens;
    const usual = Math.min(startAt * limit + extraTokens, blockAt * limit);
    const raised =
      this.protectedTokens + DEFAULTS.leastRoomShare * startAt * (limit - this.protectedTokens);
    return Math.min(limit, Math.max(usual, raised));
  }

  get #target(): number {
    const { targetTokens } = this.goals;
    const leastRoom = Math.max(targetTokens, this.protectedTokens) * TARGET.leastRoomShare;
    return Math.min(Math.max(targetTokens, this.protectedTokens + leastRoom), this.#breakEvenSize);
  }

  get #breakEvenSize(): number {
    this.#breakEven ??= this.goals.auto?.dueAt(this.base, this.goals) ?? Infinity;
    return this.#breakEven;
  }
}
