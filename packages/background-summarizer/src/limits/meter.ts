import type { FormatName } from "@elbowroom/messages";
import type { Conversation } from "@elbowroom/messages/entries";
import {
  type Budget,
  type BudgetOptions,
  createBudget,
  getModel,
  inputLimitOf,
  isLocalModel,
  type LearntLimit,
} from "@elbowroom/token-budget";
import { knownLimits, lowerOf, measuresOf, type SizeLimits } from "./request-size.js";

/** Stands for no limit, where a whole number is needed. */
export const UNBOUNDED = Number.MAX_SAFE_INTEGER;

/** How one try of `run` is prepared. It may venture more than `prepare`, since it can try again. */
export interface TryOptions {
  /** Stands in place of what is believed of the provider. */
  learnt: LearntLimit | undefined;
  /** How far above our count the provider put the refused request. */
  countScale: number;
  bestEffort: boolean;
  isRetry: boolean;
  /** The conversation was compacted for a figure that may have been wrong. */
  mayRestore: boolean;
  /** The provider has refused the history's thinking as signed for another prefix. */
  dropsThinking: boolean;
}

/** What a call's sizes depend on. */
export interface BudgetKey {
  scope: string;
  format: FormatName;
  model: string | undefined;
  /** The request's own output limit. */
  maxOutputTokens: number | undefined;
  tryOptions?: TryOptions | undefined;
}

/** Counts for one model. */
export interface RequestMeter {
  readonly model: string | undefined;
  readonly budget: Budget;
  /** The model's window: as listed or configured, and as it stands after what was learnt. */
  readonly window: { listed: number | undefined; current: number; isGuessed: boolean };
  /** If not, every limit is Infinity. */
  readonly knowsLimit: boolean;
  readonly tryOptions?: TryOptions | undefined;
  /** Its limit is one of the looser ones, or beyond them. */
  readonly isStretched?: boolean;
  /** The limits that are not tokens: all of them, and those that a refusal has shown. */
  readonly media: { all: SizeLimits; refused: SizeLimits };
  /** `conversation` saves reading the request, if it was read from that. */
  measure(request: unknown, conversation?: Conversation): { used: number; limit: number };
  countText(text: string): number;
  /** The whole input limit of a request that keeps this much for its reply. */
  limitBeside(outputTokens: number): number;
  /** The limit without our margin, and then without most of the reply's reserve too. */
  looserLimits(): number[];
}

/** Narrows a model's budget by what the caller set, and by what its provider has refused. */
export function createMeter(
  { format, scope, tryOptions, ...asked }: BudgetKey,
  config: BudgetOptions & { budget?: Budget | undefined },
  { model, budget, learnt }: Pick<RequestMeter, "model" | "budget"> & Pick<TryOptions, "learnt">,
): RequestMeter {
  const { margin, maxInputTokens } = config;
  const isSized = (config.budget ?? config.contextWindow) !== undefined;
  const isGuessed = !isSized && getModel(model ?? "")?.guessedFrom !== undefined;
  const [listed, named] = [budget.contextWindow, learnt?.contextWindow];
  const isReplaced = isGuessed && named !== undefined;
  const current = isReplaced ? named : Math.min(named ?? Infinity, listed ?? Infinity);
  const reserve = Math.max(asked.maxOutputTokens ?? 0, config.maxOutputTokens ?? 0) || undefined;
  const { tokens: mostTokens = Infinity, ...refused } = learnt?.limits ?? {};

  const narrow = (limit: number, outputTokens: number | undefined) => {
    const ours = isReplaced ? (maxInputTokens ?? Infinity) : limit;
    const least = learnt ? Math.min(ours, inputLimitOf(learnt, model, outputTokens)) : ours;
    // With limits on media alone, a request is still planned, and a checkpoint holds no Infinity.
    return !isUnbounded(least) ? least : measuresOf(refused).length > 0 ? UNBOUNDED : Infinity;
  };
  const ownLimitBeside = (outputTokens: number) => {
    if (listed === undefined) return budget.limit;
    const sizes = { model, contextWindow: listed };
    if (!config.budget) return limitIn({ ...sizes, margin, maxInputTokens }, outputTokens);
    // A caller's budget may hold a cap that we cannot see.
    return budget.limit + outputTokens <= listed ? budget.limit : limitIn(sizes, outputTokens);
  };
  // Only `run` sees the usage that shows whether a local server has its namesake's window.
  const isUnchecked = !(tryOptions || learnt || isSized || maxInputTokens) && isLocalModel(model);
  const given = { format, scope };
  return {
    model,
    budget,
    window: { listed, current, isGuessed },
    tryOptions,
    knowsLimit: !isUnchecked && narrow(budget.limit, reserve) < Infinity,
    media: { all: lowerOf(knownLimits(asked.model ?? model), refused), refused },
    measure(request, conversation) {
      const { used, limit } = budget.measure(request, { ...given, conversation });
      const scale = tryOptions?.countScale ?? 1;
      return { used: Math.round(used * scale), limit: narrow(limit, reserve) };
    },
    countText: (text) => budget.countText(text, given),
    limitBeside: (outputTokens) => narrow(ownLimitBeside(outputTokens), outputTokens),
    looserLimits() {
      // A margin or a cap that the caller set stays, and a caller's budget may hold either.
      if (!tryOptions || config.budget || current === Infinity) return [];
      const sizes = { model, contextWindow: current, margin: margin ?? 0, maxInputTokens };
      const reserves = [reserve, leastReserve(current, reserve)];
      return reserves.map((outputTokens) => Math.min(mostTokens, limitIn(sizes, outputTokens)));
    },
  };
}

export function isUnbounded(limit: number): boolean {
  return limit >= UNBOUNDED / 2;
}

/** What the reply keeps when its reserve is given up: enough for a tool call with some reasoning. */
export function leastReserve(contextWindow: number, reserve = Infinity): number {
  return Math.min(reserve, 4_096, Math.ceil(contextWindow / 16));
}

/** The input limit beside this reserve, or 1 if the two leave no room. */
export function limitIn(options: BudgetOptions, maxOutputTokens: number | undefined): number {
  try {
    return createBudget({ ...options, maxOutputTokens }).limit;
  } catch {
    return 1;
  }
}

export function withLimit(meter: RequestMeter, limit: number): RequestMeter {
  const measure = (request: unknown) => ({ used: meter.measure(request).used, limit });
  return { ...meter, measure, isStretched: true };
}
