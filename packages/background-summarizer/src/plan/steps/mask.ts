import type { Edit } from "../../checkpoints/records.js";
import type { Draft } from "../draft.js";
import { planTail, removesAny } from "../tail.js";
import type { Thresholds } from "../thresholds.js";

/** The summarizer will read what is masked, and must manage in a few requests. A share of the start. */
const MOST_UNREAD = 1.6;

/** Compacts with no cut, where every round since the last one has a place in the tail. */
export function maskOldResults<Request>(draft: Draft<Request>, thresholds: Thresholds) {
  if (thresholds.goals.hasModel && unmasked(draft).used > thresholds.start * MOST_UNREAD)
    return draft;
  const tail = planTail(draft, thresholds.tail);
  const result = removesAny(draft, tail) ? draft : draft.edited("mask", tail.edits);
  return draft.used - result.used >= thresholds.leastGain ? result : draft;
}

/** The draft with every result that was masked before a model could summarize it. */
export function unmasked<Request>(draft: Draft<Request>): Draft<Request> {
  const { edits } = draft.checkpoint;
  const isUnread = ({ action, at }: Edit) => action === "mask" && at >= draft.summarized;
  const first = edits.filter(isUnread).reduce((least, { at }) => Math.min(least, at), Infinity);
  if (first === Infinity) return draft;
  return draft.revised("restore", first + 1, { edits: edits.filter((edit) => !isUnread(edit)) });
}
