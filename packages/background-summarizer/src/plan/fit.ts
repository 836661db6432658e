// What gives way when the things that must stay leave no room.
import type { Emit } from "../events.js";
import type { Draft } from "./draft.js";
import { clipLargeResults } from "./steps/clip.js";
import { clipNewestRound } from "./steps/clip-newest-round.js";
import { dropRetained } from "./steps/drop-retained.js";
import { relaxLimit } from "./steps/relax-limit.js";
import { removeOldMedia } from "./steps/remove-old-media.js";
import { restore } from "./steps/restore.js";
import { type Goals, Thresholds } from "./thresholds.js";

interface FitContext {
  goals: Goals;
  emit: Emit;
}

/** Settles the limit and what is protected, and clips what no request could hold whole. */
export function fitProtected<Request>(
  resumed: Draft<Request>,
  { goals, emit }: FitContext,
): Draft<Request> {
  const restored = restore(resumed, goals);
  const light = warnOfLosses(restored, removeOldMedia(restored), emit);
  const relaxed = light.fits ? light : warnOfLosses(light, relaxLimit(light), emit);
  const thresholds = new Thresholds(relaxed, goals);
  const clipped = clipLargeResults(relaxed, thresholds);
  const draft = thresholds.isPastStart(clipped) ? dropRetained(clipped, thresholds) : clipped;
  if (draft !== clipped) {
    const message =
      "Retained rounds, or some of the user's opening or latest messages, left the newest round no room, and gave way.";
    emit({ type: "warning", code: "GAVE_WAY", message });
  }
  return draft;
}

/** The last resort, in which the newest round itself is clipped. */
export function forceFit<Request>(
  draft: Draft<Request>,
  resumed: Draft,
  thresholds: Thresholds,
  { emit }: FitContext,
): Draft<Request> {
  // A later edit of an entry replaces the one that removed its media.
  const light = draft === resumed ? draft : warnOfLosses(draft, removeOldMedia(draft), emit);
  return light.fits ? light : clipNewestRound(light, thresholds);
}

/** Warns of new edits that take what is normally kept: the task's content, or the newest media. */
function warnOfLosses<Request>(before: Draft, after: Draft<Request>, emit: Emit): Draft<Request> {
  if (after === before) return after;
  const old = new Set(before.checkpoint.edits);
  const fresh = after.checkpoint.edits.filter((edit) => !old.has(edit));
  if (fresh.some(({ ofTask }) => ofTask)) {
    const message = "The first user message is too large to send, so it was clipped.";
    emit({ type: "warning", code: "TASK_CLIPPED", message });
  }
  if (fresh.some(({ at }) => at >= after.history.newestStart)) {
    const message = "The provider refuses the newest image or file, so a note stands in its place.";
    emit({ type: "warning", code: "MEDIA_REMOVED", message });
  }
  return after;
}
