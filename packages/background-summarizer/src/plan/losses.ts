import type { Draft } from "./draft.js";

/** Warnings of new edits that take what is normally kept: the task's content, or the newest media. */
export function lossesBetween(before: Draft, after: Draft): { code: string; message: string }[] {
  const old = new Set(before.checkpoint.edits);
  const fresh = after.checkpoint.edits.filter((edit) => !old.has(edit));
  const newestStart = after.history.spans.at(-1)?.start ?? 0;
  const losses = [];
  if (fresh.some(({ ofTask }) => ofTask)) {
    const message = "The first user message is too large to send, so it was clipped.";
    losses.push({ code: "TASK_CLIPPED", message });
  }
  if (fresh.some(({ at }) => at >= newestStart)) {
    const message = "The provider refuses the newest image or file, so a note stands in its place.";
    losses.push({ code: "MEDIA_REMOVED", message });
  }
  return losses;
}
