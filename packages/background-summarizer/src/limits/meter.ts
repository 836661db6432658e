import type { FormatName } from "@elbowroom/messages";

/** What a call's sizes depend on. */
export interface BudgetKey {
  scope: string;
  format: FormatName;
  model: string | undefined;
  /** The request's own output limit. */
  maxOutputTokens: number | undefined;
}

/** Counts for one model. */
export interface Meter {
  readonly model: string | undefined;
  /** If not, every limit is Infinity. */
  readonly knowsLimit: boolean;
  measure(request: unknown): { used: number; limit: number };
  countText(text: string): number;
  observe(request: unknown, usage: unknown): void;
  /** The whole input limit of a request that keeps this much for its reply. */
  limitBeside(outputTokens: number): number;
}
