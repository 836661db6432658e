import type { Call } from "../call.js";
import { type Attempt, describeError } from "../events.js";
import { applyCut, isWorthwhile, planCut, tailStart } from "./cut.js";
import type { Draft } from "./draft.js";
import type { Marks } from "./marks.js";

interface Extraction {
  trigger: Attempt["trigger"];
  tailTokens: number;
  /** Given only where a later rung is left to fall back on. */
  simulate?: () => void;
}

/** Cuts with no model, and leaves notes that code extracts. */
export function extract<Request>(
  draft: Draft<Request>,
  marks: Marks,
  call: Call,
  { trigger, tailTokens, simulate }: Extraction,
): Draft<Request> {
  const startedAt = performance.now();
  const cut = planCut(draft, marks, tailStart(draft, tailTokens));
  if (!isWorthwhile(cut, marks, !draft.fits || trigger === "manual")) return draft;
  const record = (outcome: Attempt["outcome"], error: string | undefined, tokensAfter: number) => {
    const cost = { model: undefined, usage: undefined, durationMs: performance.now() - startedAt };
    const sizes = { rounds: cut.rounds, tokensBefore: cut.tokens, tokensAfter };
    const attempt: Attempt = {
      source: "foreground",
      trigger,
      mode: "extractive",
      outcome,
      error,
      ...cost,
      ...sizes,
    };
    call.attempts.push(attempt);
    call.emit({ type: "attempt", attempt });
  };
  try {
    simulate?.();
  } catch (error) {
    record("failed", describeError(error), cut.tokens);
    return draft;
  }
  const result = applyCut(cut, marks, simulate ? "summary" : "cut");
  if (result.used >= draft.used) return draft;
  record("success", undefined, result.used - cut.bare.used);
  return result;
}
