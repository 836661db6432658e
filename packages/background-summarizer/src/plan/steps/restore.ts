import { UNTOUCHED } from "../../checkpoints/records.js";
import { DEFAULTS } from "../../defaults.js";
import type { Draft } from "../draft.js";
import type { Goals } from "../thresholds.js";
import { isOverweight } from "./remove-old-media.js";

/** Gives the whole history back when the limit has grown, or was wrong, and now holds it. */
export function restore<Request>(
  draft: Draft<Request>,
  { startAt, targetTokens }: Goals,
): Draft<Request> {
  const { checkpoint, limit } = draft;
  const isReduced =
    checkpoint.cut > 0 || checkpoint.edits.length > 0 || !!checkpoint.remindersUntil;
  const hasGrown = limit >= checkpoint.limit * DEFAULTS.restoreAtGrowth;
  if (!isReduced || checkpoint.limit === 0 || !(hasGrown || draft.meter.tryOptions?.mayRestore))
    return draft;
  const whole = draft.revised("restore", 0, UNTOUCHED);
  if (isOverweight(whole)) return draft;
  return whole.used < Math.min(limit * startAt, targetTokens) ? whole : draft;
}
