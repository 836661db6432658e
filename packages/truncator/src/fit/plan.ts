import { type DividedHistory, entriesOf, userBefore } from "../history.js";
import { binarySearch } from "../size/search.js";
import { type Cut, moveCut, UNCUT } from "./cut.js";

/** Whether a cut of the history's first `end` spans is within `maxTokens`. */
export type Fits = (cut: Cut, end: number, maxTokens: number) => boolean;

/** What a plan works from. */
export interface PlanInput {
  readonly history: DividedHistory<unknown>;
  readonly fits: Fits;
  readonly limit: number;
  /** The size that a cut aims for: the limit, or less to leave room to grow. */
  readonly target: number;
  readonly keepTask: boolean;
}

/**
 * Finds the cut for the whole history. To leave room and still keep no state, it replays the
 * history's growth: each time that it was full, it was cut down to the target. Newer spans do not
 * alter that past, so every call finds the same cut until the request is full again.
 */
export function planCut(planning: PlanInput): Cut {
  const { history, fits, limit, target } = planning;
  const { length } = history.spans;
  if (fits(UNCUT, length, limit)) return UNCUT;
  if (target >= limit) return deepen(planning, UNCUT, length);
  // If even the deepest cut is too big, the past does not matter.
  const deepest = deepen({ ...planning, target: -1 }, UNCUT, length);
  if (!fits(deepest, length, limit)) return deepest;

  let cut = UNCUT;
  for (;;) {
    const fitting = binarySearch(cut.madeAt, length, (end) => fits(cut, end, limit));
    if (fitting === length) return cut;
    cut = deepen(planning, cut, fitting + 1);
  }
}

/** Cuts on from `previous` until the first `end` spans meet the target, or only the newest is left. */
export function deepen(planning: PlanInput, previous: Cut, end: number): Cut {
  const { history, fits, limit, target } = planning;
  const last = Math.max(previous.from, newest(planning, end));
  const meets = (cut: Cut) => fits(cut, end, target);
  const bare = { ...previous, mediaFrom: last, latestUser: userBefore(history, end), madeAt: end };

  // Old images go before old text.
  if (meets(bare)) {
    const keepingMedia = (mediaFrom: number) => ({ ...bare, mediaFrom });
    return keepingMedia(binarySearch(last, previous.mediaFrom, (at) => meets(keepingMedia(at))));
  }
  const cutAt = (from: number) => moveCut(history, bare, from, last);
  const from = binarySearch(last, previous.from, (at) => meets(cutAt(at)));
  if (target >= limit) return cutAt(from);

  // A budget that learns from usage measures the same past a little differently on each call.
  // Cuts at round positions absorb that, for at most a quarter of the spans that would have stayed.
  const grid = 2 ** Math.floor(Math.log2(Math.max(1, (last - from) / 4)));
  const rounded = cutAt(Math.ceil(from / grid) * grid);
  return meets(rounded) ? rounded : cutAt(from);
}

/** Where the part starts that is clipped rather than dropped: the newest round, as a rule. */
function newest({ history, keepTask }: PlanInput, end: number): number {
  const { spans } = history;
  const previous = (position: number) => {
    let at = position - 1;
    while (spans[at]?.kind === "system") at--;
    return at;
  };
  const last = previous(end);
  const round = previous(last);
  if (spans[last]?.kind !== "user" || spans[round]?.kind !== "round") return last;
  // A plain reply before the latest question is worth clipping only to part it from the task.
  return keepTask || hasResults(history, round) ? round : last;
}

/** Whether the span at `position` is a round with tool results. */
export function hasResults(history: DividedHistory<unknown>, position: number): boolean {
  return entriesOf(history, position).some((entry) => entry.role === "tool");
}
