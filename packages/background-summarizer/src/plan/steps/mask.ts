import type { Edit } from "../../checkpoints/records.js";
import { DEFAULTS } from "../../defaults.js";
import { tailStart } from "../cut.js";
import type { Draft } from "../draft.js";
import { applyEdit } from "../render.js";
import type { Thresholds } from "../thresholds.js";

/**
 * Masks every old tool result at once, if that frees about as much as a summary would. The newest
 * `sparedRounds` stay whole.
 */
export function maskOldResults<Request>(
  draft: Draft<Request>,
  thresholds: Thresholds,
  alternative: keyof typeof DEFAULTS.masking,
): Draft<Request> {
  const { sparedRounds, leftShare } = DEFAULTS.masking[alternative];
  const { history, checkpoint } = draft;
  const masked = new Set(
    checkpoint.edits.flatMap(({ at, action }) => (action === "mask" ? [at] : [])),
  );
  const edits: Edit[] = [];
  const recent = history.spans.filter(({ kind }) => kind === "round").at(-sparedRounds);
  const end = Math.min(tailStart(draft, thresholds.tail), recent?.start ?? 0);
  for (let at = checkpoint.cut; at < end; at++) {
    const entry = history.body[at];
    if (entry?.role !== "tool" || masked.has(at) || history.protection.has(at)) continue;
    const edit = { at, action: "mask" } as const;
    if (applyEdit(history, edit) !== entry) edits.push(edit);
  }
  const result = draft.edited("mask", edits);
  const isDeep = result.used <= thresholds.floor + thresholds.room * leftShare;
  return isDeep && draft.used - result.used >= thresholds.leastGain ? result : draft;
}
