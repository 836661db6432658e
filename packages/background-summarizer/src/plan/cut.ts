import type { Span } from "@elbowroom/messages/entries";
import { DEFAULTS } from "../defaults.js";
import type { Action } from "../events.js";
import { wordsOf } from "../notes/excerpts.js";
import { NARRATIVE_SHARE, writeNotes } from "../notes/write-notes.js";
import type { Draft } from "./draft.js";
import type { Thresholds } from "./thresholds.js";

/** A place to cut a draft, and what is at stake there. */
export interface Cut<Request = unknown> {
  at: number;
  draft: Draft<Request>;
  /** The draft cut there, with no summary. */
  bare: Draft<Request>;
  rounds: number;
  /** What the cut removes, with any earlier summary. */
  tokens: number;
  /** What a summary of it should take. */
  summaryTokens: number;
}

/** Where the newest rounds that fit in `tokens` begin. The very newest always stays. */
export function tailStart(draft: Draft, tokens: number): number {
  const { spans } = draft.history;
  let start = spans.at(-1)?.start ?? 0;
  let left = tokens - draft.weigh(start, Infinity);
  for (let older = spans.length - 2; older >= 0; older--) {
    const span = spans[older] as Span;
    // A summary in the history is always replaced, so that a request never holds two.
    if (span.start < draft.checkpoint.cut || span.kind === "summary") break;
    left -= draft.weigh(span.start, span.end);
    if (left < 0) break;
    start = span.start;
  }
  return Math.max(start, draft.checkpoint.cut);
}

export function planCut<Request>(
  draft: Draft<Request>,
  thresholds: Thresholds,
  at: number,
): Cut<Request> {
  const { history, checkpoint, meter } = draft;
  const bare = draft.cutAt("cut", at, "");
  const tokens = Math.max(0, draft.used - bare.used);
  const carried = draft.shown
    .slice(0, at)
    .flatMap((entry) => (entry?.role === "summary" ? wordsOf(entry.parts) : []));
  const summarized = Math.min(tokens, meter.countText(checkpoint.summary + carried.join("")));
  const rounds = history.spans.filter(
    ({ kind, start }) => kind === "round" && start >= checkpoint.cut && start < at,
  ).length;
  // What is new is at least halved. What was summarized before need not shrink again.
  const summaryTokens = Math.floor(Math.min(thresholds.summary, (tokens + summarized) / 2));
  return { at, draft, bare, rounds, tokens, summaryTokens };
}

/** The cut that leaves a tail of `tailTokens`, if it frees enough. One that `isNeeded` need not. */
export function worthwhileCut<Request>(
  draft: Draft<Request>,
  thresholds: Thresholds,
  tailTokens: number,
  isNeeded: boolean,
): Cut<Request> | undefined {
  const cut = planCut(draft, thresholds, tailStart(draft, tailTokens));
  const gain = cut.tokens - cut.summaryTokens;
  const isWorthIt = cut.at > draft.checkpoint.cut && gain >= (isNeeded ? 1 : thresholds.leastGain);
  return isWorthIt ? cut : undefined;
}

/** The draft with a model's summary of all before `at`, if that is smaller. */
export function applySummary<R>(draft: Draft<R>, thresholds: Thresholds, at: number, text: string) {
  const result = applyCut(planCut(draft, thresholds, at), thresholds, "summary", text);
  return result.used < draft.used ? result : undefined;
}

/** Makes the cut, and leaves notes: around a model's narrative if there is one, else extracted. */
export function applyCut<Request>(
  cut: Cut<Request>,
  thresholds: Thresholds,
  action: Action,
  narrative?: string,
): Draft<Request> {
  const { countText } = cut.draft.meter;
  // Clipping a narrative loses what the model chose to keep, so one that runs long gets more room.
  const wanted =
    narrative === undefined
      ? 0
      : countText(narrative) / NARRATIVE_SHARE + DEFAULTS.notesFrameTokens;
  const most = Math.min(
    thresholds.room * DEFAULTS.longSummaryShare,
    cut.tokens - DEFAULTS.notesFrameTokens,
  );
  const maxTokens = Math.max(cut.summaryTokens, Math.min(wanted, most));
  return cut.draft.cutAt(action, cut.at, notesFor(cut, maxTokens, narrative));
}

export function notesFor({ draft, bare, at }: Cut, maxTokens: number, narrative?: string): string {
  const { history, meter, limit, checkpoint } = draft;
  return writeNotes({
    replaced: history.body.slice(0, at).filter((_, place) => !bare.shown[place]),
    shown: bare.shown.filter((entry) => entry !== undefined),
    narrative,
    previous: checkpoint.summary,
    maxTokens,
    maxNameTokens: limit * DEFAULTS.namesShare,
    countText: meter.countText,
  });
}
