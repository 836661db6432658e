import { type BudgetOptions, createBudget } from "@elbowroom/token-budget";

/** Stands for no limit, where a whole number is needed. */
export const UNBOUNDED = Number.MAX_SAFE_INTEGER;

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

/** A reserve meant for a larger model must not swallow a smaller one's window. */
export function sizedFor(config: BudgetOptions, contextWindow: number | undefined): BudgetOptions {
  const { maxOutputTokens } = config;
  const swallows =
    maxOutputTokens !== undefined &&
    contextWindow !== undefined &&
    maxOutputTokens >= contextWindow;
  return {
    ...definedSizes(config),
    ...(swallows && { maxOutputTokens: Math.floor(contextWindow / 2) }),
  };
}

export function definedSizes(config: BudgetOptions): BudgetOptions {
  const { contextWindow, maxInputTokens, maxOutputTokens, margin, tokenizer, format } = config;
  const cap = maxInputTokens !== undefined && { maxInputTokens };
  return { contextWindow, maxOutputTokens, margin, tokenizer, format, ...cap };
}
