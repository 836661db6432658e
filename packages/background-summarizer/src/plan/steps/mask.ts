import type { Draft } from "../draft.js";
import { planTail, removesAny } from "../tail.js";
import type { Thresholds } from "../thresholds.js";

/** Compacts with no cut, where every round since the last one has a place in the tail. */
export function maskOldResults<Request>(draft: Draft<Request>, thresholds: Thresholds) {
  const tail = planTail(draft, thresholds.tail);
  const result = removesAny(draft, tail) ? draft : draft.edited("mask", tail.edits);
  return draft.used - result.used >= thresholds.leastGain ? result : draft;
}
