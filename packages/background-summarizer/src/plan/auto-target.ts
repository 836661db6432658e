// When a compaction pays for itself, and how much it keeps.

import { checkNumber } from "@elbowroom/messages/internal";
import { getModel } from "@elbowroom/token-budget";
import type { Draft } from "./draft.js";

/** Claude's, for most of its models. They also stand in for prices that are not known. */
const USUAL_PRICES = { read: 0.1, write: 1.25, hourWrite: 2 };
/** What a compaction keeps at those prices. Tuned on four real bills, and on the facts that stay. */
const USUAL_TAIL_TOKENS = 14_000;
const USUAL_NOTES_TOKENS = 10_000;
/** However cheap a rewrite is, what it keeps is read on every step. Nor can an agent work with less. */
const DEPTH_FACTORS = { least: 0.4, most: 2 };
/**
 * The steps so far are the estimate of the steps to come, and the conversation may well end sooner.
 * So a compaction waits until it would have paid twice. Tuned on the same bills.
 */
const CAUTION = 2;
/** After a compaction, about this many steps read a file again, each in a request of its own. */
const REREADS = { count: 2, tokens: 2_000 };
/** What a model's summary costs beyond a read of the request: 3,000 tokens, at five times input. */
const SUMMARY_COST = 15_000;
/** A compaction that costs no cache is worth what it forgets if it frees this share of what it keeps. */
const COLD_GAIN_SHARE = 1 / 3;
/** Leaves room under a price tier for an overdue summary, and for an estimate's error. */
const TIER_SHARE = 0.8;
const HOUR_MS = 3_600_000;

/** The target `"auto"` for one model. Prices are multiples of that of plain input. */
export class AutoTarget {
  /** The size to stay under, since the price rises soon after. Infinity if it never does. */
  readonly mostTokens: number;
  readonly tailTokens: number;
  readonly notesTokens: number;
  readonly #read: number;
  readonly #write: number;

  constructor(model: string | undefined, cacheTtlMs = 0) {
    const info = getModel(model ?? "");
    const { read, write, hourWrite = write } = info?.cachePrices ?? USUAL_PRICES;
    this.#read = read;
    this.#write = cacheTtlMs >= HOUR_MS ? hourWrite : write;
    this.mostTokens = Math.floor((info?.longContextTokens ?? Infinity) * TIER_SHARE);
    // The dearer a write is beside a read, the less is rewritten.
    const factor = Math.sqrt(USUAL_PRICES.write / USUAL_PRICES.read / (this.#write / read));
    const depth = Math.min(DEPTH_FACTORS.most, Math.max(DEPTH_FACTORS.least, factor));
    this.tailTokens = USUAL_TAIL_TOKENS * depth;
    this.notesTokens = USUAL_NOTES_TOKENS * depth;
  }

  /**
   * The size at which a compaction of this draft fell due, or Infinity. That is once reading what it
   * would free outweighs its own cost. The sum only grows, so a compaction that is due stays due.
   */
  dueAt(draft: Draft, call: { hasModel: boolean; isCacheCold: boolean }): number {
    const { history, checkpoint, meter, ownTokens } = draft;
    const kept = this.#keptTokens;
    if (ownTokens < kept) return Infinity;
    // The requests since the cut: where each ended, and what a compaction would have freed of it.
    const sent: { end: number; freed: number }[] = [];
    let unprotected = meter.countText(checkpoint.summary);
    for (const { kind, start, end } of history.spans) {
      if (start < checkpoint.cut) continue;
      if (kind === "round") sent.push({ end: start, freed: Math.max(0, unprotected - kept) });
      if (!history.outlivesCuts(start)) unprotected += draft.weigh(start, end);
    }
    if (call.isCacheCold && (sent.at(-1)?.freed ?? 0) >= kept * COLD_GAIN_SHARE) return ownTokens;
    let unpaid = this.#costInReads(ownTokens - unprotected, call.hasModel);
    for (const [step, { freed }] of sent.entries()) {
      unpaid -= freed;
      // Whatever the prices, less than half is not worth what it forgets.
      if (unpaid > 0 || freed < kept) continue;
      const { length } = history.body;
      return ownTokens - draft.weigh(sent[step + 1]?.end ?? length, length);
    }
    return Infinity;
  }

  /** Where `dueAt` comes if every step adds the same: growing by `gap` reads gap² / 2 / stepTokens. */
  steadySize(protectedTokens: number, stepTokens: number): number {
    const gap = Math.sqrt(2 * stepTokens * this.#costInReads(protectedTokens, true));
    return protectedTokens + this.#keptTokens + Math.max(gap, this.#keptTokens);
  }

  get #keptTokens(): number {
    return this.tailTokens + this.notesTokens;
  }

  /** What a compaction costs, as a number of tokens read from the cache. */
  #costInReads(protectedTokens: number, hasModel: boolean): number {
    const [read, write, kept] = [this.#read, this.#write, this.#keptTokens];
    const rewrite = kept * (write - read);
    const rereads = REREADS.count * ((protectedTokens + kept) * read + REREADS.tokens * write);
    const summary = hasModel ? (protectedTokens + 2 * kept) * read + SUMMARY_COST : 0;
    return (CAUTION * (rewrite + rereads + summary)) / read;
  }
}

/** What is known of a conversation ahead of time. */
export interface AutoTargetOptions {
  /** What no compaction frees: the system prompt, the tools and the task. Default: 20,000. */
  readonly protectedTokens?: number | undefined;
  /** What a step adds to the conversation. Default: 2,000. */
  readonly stepTokens?: number | undefined;
  /** How long the cache is asked to last. On Claude, an hour costs more to write. */
  readonly cacheTtlMs?: number | undefined;
}

/**
 * The size of request at which `"auto"` would compact a steadily growing conversation, by the
 * model's cache prices. It is for an agent that compacts by itself and takes a size. It stays under
 * any rise in price, but takes no account of the window. An unknown model gets the usual prices.
 */
export function autoTarget(model: string | undefined, options: AutoTargetOptions = {}): number {
  const { protectedTokens = 20_000, stepTokens = 2_000, cacheTtlMs } = options;
  for (const [name, value] of Object.entries({ protectedTokens, stepTokens, cacheTtlMs }))
    checkNumber(name, value, 0);
  const target = new AutoTarget(model, cacheTtlMs);
  const size = target.steadySize(protectedTokens, stepTokens);
  return Math.min(Math.round(size / 1_000) * 1_000, target.mostTokens);
}
