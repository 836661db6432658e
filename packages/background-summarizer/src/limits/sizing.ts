import { type BudgetOptions, createBudget } from "@elbowroom/token-budget";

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
