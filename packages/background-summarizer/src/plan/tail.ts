import { type Entry, findCall, type Span, textOf } from "@elbowroom/messages/entries";
import { weighEntry } from "@elbowroom/truncator/entries";
import type { Edit } from "../checkpoints/records.js";
import type { Draft } from "./draft.js";
import { applyEdit, maskOf } from "./edits.js";
import { LaterText, omitLines } from "./repeats.js";

/** Of the tail, the rounds that keep their results. Tuned on recorded conversations. */
const WHOLE_SHARE = 0.3;
/** Masking a smaller result would save a few tokens, and lose what it said. */
const LEAST_MASKED_TOKENS = 100;

/** The newest rounds, which a compaction keeps. */
export interface Tail {
  start: number;
  /** What lets go of their repeats, and of the older ones' results. */
  edits: Edit[];
  /** What those edits free. */
  savedTokens: number;
}

/**
 * The newest rounds that fit in `tokens`. The later ones lose only what a still later one repeats.
 * The earlier ones keep their calls and lose their results: an agent goes back longest to what it
 * wrote. The newest round stays, as does all from `latestStart` on.
 */
export function planTail(draft: Draft, tokens: number, latestStart = Infinity): Tail {
  const tail = walkBack(draft, { tokens, spareTokens: 0, latestStart });
  if (tail.start > draft.checkpoint.cut || tail.left <= 0) return tail;
  // Every round has a place, so the room that is left over goes to results.
  return walkBack(draft, { tokens, spareTokens: tail.left, latestStart: 0 });
}

/** As `planTail`, but every round keeps its results, so that fewer have a place. */
export function planWholeTail(draft: Draft, tokens: number, latestStart = Infinity): Tail {
  return walkBack(draft, { tokens, spareTokens: Infinity, latestStart });
}

/** Whether a cut where `tail` starts would remove anything of the caller's. */
export function removesAny({ history, checkpoint }: Draft, { start }: Tail): boolean {
  const goes = ({ role }: Entry, at: number) =>
    at >= checkpoint.cut && at < start && role !== "summary" && !history.outlivesCuts(at);
  return history.body.some(goes);
}

function walkBack(
  draft: Draft,
  room: { tokens: number; spareTokens: number; latestStart: number },
) {
  const { history, checkpoint, shown, meter } = draft;
  const { spans, body } = history;
  const earlier = draft.editsByPlace;
  const later = new LaterText();
  const weigh = (entry: Entry) => weighEntry(entry, meter.countText);
  const { newestStart } = history;
  const start = Math.max(newestStart, checkpoint.cut);
  const tail = { start, edits: [] as Edit[], savedTokens: 0, left: 0 };
  let [spent, saved] = [0, 0];
  for (let position = spans.length - 1; position >= 0; position--) {
    const span = spans[position] as Span;
    const isNewest = span.start >= newestStart;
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
      const isFree = call && !isNewest && !history.outlivesCuts(at) && before?.action !== "mask";
      const isOld =
        isFree &&
        spent > room.tokens * WHOLE_SHARE + room.spareTokens &&
        weigh(shown[at] as Entry) >= LEAST_MASKED_TOKENS;
      const edit =
        (isOld ? maskOf(at, call, history) : undefined) ??
        (isFree && isWhole ? editOfRepeats(at, entry, later) : undefined);
      if (edit && JSON.stringify(edit) !== JSON.stringify(before)) edits.push(edit);
      const tokens = weigh(edit ? applyEdit(history, edit) : (shown[at] as Entry));
      if (edit) saved += weigh(shown[at] as Entry) - tokens;
      if (!history.outlivesCuts(at)) spent += tokens;
      if (isOld || edit?.action === "mask") continue;
      later.add(entry);
    }
    if (spent > room.tokens && !isNewest && span.start < room.latestStart) break;
    tail.start = span.start;
    tail.savedTokens = saved;
    tail.left = room.tokens - spent;
    tail.edits.push(...edits);
  }
  return tail;
}

function editOfRepeats(at: number, entry: Entry, later: LaterText): Edit | undefined {
  const omit = later.findIn(entry);
  if (omit.length === 0) return undefined;
  const maxChars = textOf(omitLines(entry, omit).parts).length;
  return { at, action: "clip", maxChars, keepMedia: true, omit };
}
