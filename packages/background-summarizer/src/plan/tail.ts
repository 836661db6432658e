import { type Entry, findCall, type Span } from "@elbowroom/messages/entries";
import { weighEntry } from "@elbowroom/truncator/entries";
import type { Edit } from "../checkpoints/records.js";
import { DEFAULTS } from "../defaults.js";
import { inputText, textOf } from "../notes/excerpts.js";
import type { Draft } from "./draft.js";
import { applyEdit } from "./edits.js";
import { LaterText, omitLines } from "./repeats.js";

/** The newest rounds, which a compaction keeps. */
export interface Tail {
  start: number;
  /** What lets go of their repeats. */
  edits: Edit[];
}

/**
 * The newest rounds that fit in `tokens`, once they are rid of what later ones repeat. The very
 * newest always stays as it is, and so does all from `latestStart` on.
 */
export function planTail(draft: Draft, tokens: number, latestStart = Infinity): Tail {
  const { history, checkpoint, shown, meter } = draft;
  const { spans, body } = history;
  const earlier = new Map(checkpoint.edits.map((edit) => [edit.at, edit]));
  const later = new LaterText();
  const laterCalls = new Set<string>();
  const tail: Tail = { start: Math.max(spans.at(-1)?.start ?? 0, checkpoint.cut), edits: [] };
  let left = tokens;
  for (let position = spans.length - 1; position >= 0; position--) {
    const span = spans[position] as Span;
    const isNewest = position === spans.length - 1;
    // A summary in the history is always replaced, so that a request never holds two.
    if (span.start < checkpoint.cut || span.kind === "summary") break;
    const edits: Edit[] = [];
    for (let at = span.end - 1; at >= span.start; at--) {
      const before = earlier.get(at);
      // What an earlier omission left out is still shown further on.
      const isWhole = !before || (before.action === "clip" && before.omit !== undefined);
      const entry = isWhole && before ? body[at] : shown[at];
      if (!entry) continue;
      const call = entry.role === "tool" ? findCall(body, at) : undefined;
      const asked = `${call?.name} ${inputText(call?.input)}`;
      const isFree = call && isWhole && !isNewest && !history.outlivesCuts(at);
      const edit = isFree ? editFor(at, entry, later, laterCalls.has(asked)) : undefined;
      if (edit && JSON.stringify(edit) !== JSON.stringify(before)) edits.push(edit);
      const kept = edit ? applyEdit(history, edit) : (shown[at] as Entry);
      if (!history.outlivesCuts(at)) left -= weighEntry(kept, meter.countText);
      if (edit?.action !== "mask") later.add(entry);
      if (isWhole) laterCalls.add(asked);
    }
    if (left < 0 && !isNewest && span.start < latestStart) break;
    tail.start = span.start;
    tail.edits.push(...edits);
  }
  return tail;
}

function editFor(at: number, entry: Entry, later: LaterText, isAskedAgain: boolean) {
  const omit = later.findIn(entry);
  if (omit.length === 0) return undefined;
  const maxChars = textOf(omitLines(entry, omit).parts).length;
  // The same call gave mostly the same text again, so what differs is out of date.
  const isReplaced =
    isAskedAgain && maxChars < textOf(entry.parts).length * DEFAULTS.repeats.replacedShare;
  // A release that does not know `omit` clips to the same size.
  return (
    isReplaced ? { at, action: "mask" } : { at, action: "clip", maxChars, keepMedia: true, omit }
  ) satisfies Edit;
}
