import type { Draft } from "../draft.js";
import { planTail } from "../tail.js";
import type { Thresholds } from "../thresholds.js";

/** Compacts with no cut, where every round since the last one has a place in the tail. */
export function maskOldResults<Request>(draft: Draft<Request>, thresholds: Thresholds) {
  const { start, edits } = planTail(draft, thresholds.tail);
  const { cut } = draft.checkpoint;
  const needsCut = draft.history.body.some(
    ({ role }, at) => at >= cut && at < start && role !== "summary" && !draft.history.outlivesCuts(at),
  );
  const result = needsCut ? draft : draft.edited("mask", edits);
  return draft.used - result.used >= thresholds.leastGain ? result : draft;
}
