import type { FormatName } from "@elbowroom/messages";
import type { LearntLimit } from "@elbowroom/token-budget";
import type { SizeLimits } from "./request-size.js";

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
  /** If not, every limit is Infinity. */
  readonly knowsLimit: boolean;
  readonly tryOptions?: TryOptions | undefined;
  /** Its limit is one of the looser ones, or beyond them. */
  readonly isStretched?: boolean;
  /** The limits that are not tokens: all of them, and those that a refusal has shown. */
  readonly media: { all: SizeLimits; refused: SizeLimits };
  measure(request: unknown): { used: number; limit: number };
  countText(text: string): number;
  /** The whole input limit of a request that keeps this much for its reply. */
  limitBeside(outputTokens: number): number;
  /** The limit without our margin, and then without most of the reply's reserve too. */
  looserLimits(): number[];
}

export function withLimit(meter: RequestMeter, limit: number): RequestMeter {
  const measure = (request: unknown) => ({ used: meter.measure(request).used, limit });
  return { ...meter, measure, isStretched: true };
}
