import { findCall, parseCall, textOf } from "@elbowroom/messages/entries";
import type { Edit } from "../../checkpoints/records.js";
import { guardHook, type Warn } from "../../events.js";
import type { Draft } from "../draft.js";
import type { Thresholds } from "../thresholds.js";

/** Of the room that a compaction frees, this much may go to the texts of `shrinkResult`. */
const SHRUNK_SHARE = 0.4;

/** Shortens a tool result to `maxTokens`. Give nothing to leave it to the compactor. */
export type ShrinkResult = (result: {
  /** The tool's name. */
  name: string;
  /** The call's arguments, parsed if they were JSON text. */
  input: unknown;
  text: string;
  isError: boolean;
  maxTokens: number;
}) => string | undefined;

/** Puts the caller's text in place of each clip and mask that is new since `before`, if it fits. */
export function shrinkResults<Request>(
  draft: Draft<Request>,
  before: Draft,
  thresholds: Thresholds,
  { config, warnOnce }: { config: { shrinkResult?: ShrinkResult | undefined }; warnOnce: Warn },
): Draft<Request> {
  if (!config.shrinkResult || draft === before) return draft;
  const shrink = guardHook("shrinkResult", config.shrinkResult, warnOnce);
  const { history, shown, meter } = draft;
  const old = new Set(before.checkpoint.edits);
  const fresh = draft.checkpoint.edits.filter(
    (edit) => !old.has(edit) && !("omit" in edit) && shown[edit.at]?.role === "tool",
  );
  // A mask is one line, so the caller's versions share some of the room that is left.
  const spare = Math.max(0, thresholds.start - draft.used) * SHRUNK_SHARE;
  const masks = fresh.filter(({ action }) => action === "mask").length;
  const edits = fresh.flatMap<Edit>((edit) => {
    const [result] = history.body[edit.at]?.parts ?? [];
    if (result?.kind !== "result") return [];
    const call = findCall(history.body, edit.at);
    const ours = meter.countText(textOf(shown[edit.at]?.parts ?? []));
    const maxTokens = Math.floor(ours + (edit.action === "mask" ? spare / masks : 0));
    const name = call?.name ?? result.name ?? "";
    const given = { text: textOf(result.content), isError: result.isError, maxTokens };
    const text = shrink({ name, input: call && parseCall(call).input, ...given })?.replace(
      /\p{Surrogate}/gu,
      "\ufffd",
    );
    return text?.trim() && meter.countText(text) <= maxTokens ? [{ ...edit, text }] : [];
  });
  const result = draft.edited(draft.actions.at(-1) ?? "clip", edits);
  return result.fits ? result : draft;
}
