import { promptTokens } from "../../cost/charge.js";
import { sum } from "../../sum.js";
import { UsageError } from "../../usage-error.js";
import type { Replayed } from "./trial-prices.js";

/** A step's request: by the provider's count, and by ours of what the log shows. */
interface StepSize {
  real: number;
  logged: number;
}

/** Agents that drop their old reasoning shrink a request by up to 15%. A target takes far more. */
const MIN_CUT_SHARE = 0.2;
const MIN_CUT_TOKENS = 5000;
/** One odd count is no cut: it must last. */
const STEPS_COMPARED = 3;

/**
 * The provider's count is taken to be a fixed part that the log leaves out, plus a multiple of
 * ours: its tokenizer may differ, and it also counts reasoning and reminders that were not logged.
 */
export function fitSizes(asRun: readonly Replayed[]): { scale: number; unloggedTokens: number } {
  const steps = asRun.map(({ call, tokens }) => ({
    real: promptTokens(call.tokens),
    logged: tokens,
  }));
  const cutAt = findUnloggedCut(steps);
  if (cutAt >= 0) {
    throw new UsageError(
      `from step ${cutAt + 1}, less was sent than its log shows, as under a target. That saving is in the bill already.`,
    );
  }
  const [first = { real: 0, logged: 0 }] = steps;
  const growth =
    sum(steps, ({ real }) => real - first.real) / sum(steps, ({ logged }) => logged - first.logged);
  const scale = Number.isFinite(growth) ? Math.min(2, Math.max(0.5, growth)) : 1;
  return { scale, unloggedTokens: Math.max(0, first.real - scale * first.logged) };
}

/** The first step from which the requests were far smaller, though the logged history was not, or -1. */
function findUnloggedCut(steps: readonly StepSize[]): number {
  const unlogged = ({ real, logged }: StepSize) => real - logged;
  return steps.findIndex((_, at) => {
    const before = steps.slice(Math.max(0, at - STEPS_COMPARED), at);
    const after = steps.slice(at, at + STEPS_COMPARED);
    const last = before.at(-1);
    if (!last || after.length < STEPS_COMPARED) return false;
    const isGrowing = [...before, ...after].every(
      ({ logged }, n, all) => logged >= (all[n - 1]?.logged ?? 0),
    );
    const lost = Math.min(...before.map(unlogged)) - Math.max(...after.map(unlogged));
    const isSmaller = (after[0]?.real ?? 0) < last.real;
    return isGrowing && isSmaller && lost > Math.max(MIN_CUT_TOKENS, MIN_CUT_SHARE * last.real);
  });
}
