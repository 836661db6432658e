import { type DividedHistory, keptBefore } from "../history.js";
import { clipEntry, hasMedia } from "../shrink/clip-entry.js";
import type { Measure } from "../size/measure.js";
import { binarySearch } from "../size/search.js";
import { applyCut, type Cut, type CutRequest } from "./cut.js";
import { hasResults } from "./plan.js";

// The newest images stay as long as each text beside them can keep about this much.
const READABLE_CHARS = 1000;
// Longer than any string can be.
const MAX_CHARS = 2 ** 30;

/**
 * Clips what the deepest cut has left, as little as will fit. If nothing fits, it gives the
 * smallest request that there is.
 */
export function clipToFit<Request>(
  history: DividedHistory<Request>,
  deepest: Cut,
  { limit, sizeOf }: Measure<Request>,
): CutRequest<Request> {
  const { spans } = history;
  const end = spans.length;
  const fits = ({ request }: CutRequest<Request>) => sizeOf(request) <= limit;

  /** Media stay in all but the first `bare` entries that have any. */
  const clip = (cut: Cut, maxChars: number, bare: number) => {
    let seen = 0;
    return applyCut(history, cut, end, (entry) =>
      clipEntry(entry, { maxChars, keepMedia: !hasMedia(entry) || seen++ >= bare }),
    );
  };

  let cut = deepest;
  let smallest = clip(cut, 0, Infinity);
  if (!fits(smallest)) {
    // Only results that the model is about to answer are worth failing for.
    const last = spans.findLastIndex((span) => span.kind !== "system");
    const from = last >= 0 && hasResults(history, last) ? last : end;
    cut = { ...cut, from, before: keptBefore(history, from) };
    smallest = clip(cut, 0, Infinity);
    if (!fits(smallest)) return smallest;
  }

  const bare = binarySearch(smallest.entries.length, 0, (at) =>
    fits(clip(cut, READABLE_CHARS, at)),
  );
  // Each try counts a whole request, so the search stops within about half a percent of the limit.
  const step = Math.ceil((limit + 1) / 64);
  const steps = binarySearch(
    0,
    Math.ceil(MAX_CHARS / step),
    (at) => fits(clip(cut, at * step, bare)),
    128,
  );
  const leastChars = bare < smallest.entries.length ? READABLE_CHARS : 0;
  return clip(cut, Math.max(leastChars, steps * step), bare);
}
