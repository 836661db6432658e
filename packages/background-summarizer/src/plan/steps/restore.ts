import { UNTOUCHED } from "../../checkpoints/records.js";
import { DEFAULTS } from "../../defaults.js";
import type { Draft } from "../draft.js";
import type { Goals } from "../thresholds.js";

/** Gives the whole history back when the limit has grown enough to hold it. */
export function restore<Request>(
  draft: Draft<Request>,
  { startAt, targetTokens }: Goals,
): Draft<Request> {
  const { checkpoint, limit } = draft;
  const isReduced = checkpoint.cut > 0 || checkpoint.edits.length > 0;
  if (!isReduced || checkpoint.limit === 0 || limit < checkpoint.limit * DEFAULTS.restoreAtGrowth)
    return draft;
  const whole = draft.revised("restore", 0, UNTOUCHED);
  return whole.used < Math.min(limit * startAt, targetTokens) ? whole : draft;
}
