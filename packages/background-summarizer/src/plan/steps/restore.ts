import { UNTOUCHED } from "../../checkpoints/records.js";
import type { Draft } from "../draft.js";
import type { Goals } from "../thresholds.js";

/** A limit this many times that of a checkpoint means another model, not a change of settings. */
const RESTORE_AT_GROWTH = 1.5;

/** Gives the whole history back when the limit has grown, or was wrong, and now holds it. */
export function restore<Request>(
  draft: Draft<Request>,
  { startAt, targetTokens }: Goals,
): Draft<Request> {
  const { checkpoint, limit } = draft;
  const isReduced =
    checkpoint.cut > 0 || checkpoint.edits.length > 0 || !!checkpoint.remindersUntil;
  const hasGrown = limit >= checkpoint.limit * RESTORE_AT_GROWTH;
  if (!isReduced || checkpoint.limit === 0 || !(hasGrown || draft.meter.tryOptions?.mayRestore))
    return draft;
  const whole = draft.revised("restore", 0, UNTOUCHED);
  const isRoomy = whole.used < Math.min(limit * startAt, targetTokens);
  return isRoomy && !whole.isOverweight ? whole : draft;
}
