import { weighEntry } from "@elbowroom/truncator/entries";
import type { Edit } from "../../checkpoints/records.js";
import { DEFAULTS } from "../../defaults.js";
import type { Draft } from "../draft.js";
import { planTail } from "../tail.js";
import type { Thresholds } from "../thresholds.js";

/**
 * Keeps the tail that a cut would keep, and masks the results before it. That is chosen only where
 * it leaves no more than notes would: a mask must never cost recent rounds their room.
 */
export function maskOldResults<Request>(draft: Draft<Request>, thresholds: Thresholds) {
  const { history, checkpoint, shown, meter } = draft;
  const { start, edits } = planTail(draft, thresholds.tail);
  const masks: Edit[] = [];
  let left = thresholds.room * DEFAULTS.maskedShare - meter.countText(checkpoint.summary);
  for (let at = start - 1; at >= checkpoint.cut; at--) {
    const entry = shown[at];
    if (!entry || history.outlivesCuts(at)) continue;
    const tokens = weighEntry(entry, meter.countText);
    const isMasked = entry.role === "tool" && tokens >= DEFAULTS.leastMaskedTokens;
    if (isMasked) masks.push({ at, action: "mask" });
    left -= isMasked ? DEFAULTS.placeholderTokens : tokens;
    if (left < 0) return draft;
  }
  const result = draft.edited("mask", [...masks, ...edits]);
  const isDeep =
    result.used <= thresholds.floor + thresholds.tail + thresholds.room * DEFAULTS.maskedShare;
  return isDeep && draft.used - result.used >= thresholds.leastGain ? result : draft;
}
