import { asNumber, type Fields, fields, patch } from "../fields.js";

// Claude refuses a smaller budget, and one that is not below the output limit.
const LEAST_BUDGET_TOKENS = 1024;

interface Budgeted {
  /** The setting that holds the budget, and the budget's key in it. */
  setting: unknown;
  key: string;
  /** The request's own output limit. */
  limit: unknown;
}

/**
 * An output limit of about `tokens`, and the setting, such that a fixed reasoning budget stays below
 * the limit. `addsThinking` keeps the budget, for the cache's sake, and raises the limit.
 */
export function aboveBudget(
  { setting, key, limit }: Budgeted,
  tokens: number,
  addsThinking = false,
): { limit: number; setting: unknown } {
  const budget = asNumber(fields(setting)[key]) ?? 0;
  if (addsThinking && budget > 0) {
    const callers = asNumber(limit) ?? 0;
    return { limit: Math.min(budget + tokens, callers > budget ? callers : Infinity), setting };
  }
  if (budget < tokens) return { limit: tokens, setting };
  const lowered = Math.max(LEAST_BUDGET_TOKENS, Math.floor(tokens / 2));
  return {
    limit: tokens,
    setting: lowered < tokens ? patch(setting, { [key]: lowered }) : undefined,
  };
}

/** As `aboveBudget`, for the settings of gateways: OpenRouter's `reasoning`, LiteLLM's `thinking`. */
export function aboveGatewayBudget(
  settings: Fields,
  callersLimit: unknown,
  tokens: number,
  addsThinking?: boolean,
): { limit: number; settings: Fields } {
  const [name, key] = fields(settings.thinking).budget_tokens
    ? ["thinking", "budget_tokens"]
    : ["reasoning", "max_tokens"];
  const budgeted = { setting: settings[name], key, limit: callersLimit };
  const { limit, setting } = aboveBudget(budgeted, tokens, addsThinking);
  // For Claude, a gateway turns an effort into a budget, which is never below the least.
  const hasEffort = Boolean(settings.reasoning ?? settings.reasoning_effort);
  const isTooLow = addsThinking && hasEffort && limit <= LEAST_BUDGET_TOKENS;
  return {
    limit: isTooLow ? limit + LEAST_BUDGET_TOKENS : limit,
    settings: patch(settings, { [name]: setting }),
  };
}
