import type { Edit } from "../checkpoints/records.js";
import { DEFAULTS } from "../defaults.js";
import type { Action } from "../events.js";
import { wordsOf } from "../notes/excerpts.js";
import type { NotesSource } from "../notes/source.js";
import { composeNotes, NARRATIVE_SHARE } from "../notes/write-notes.js";
import type { Draft } from "./draft.js";
import { planTail, planWholeTail, removesAny, type Tail } from "./tail.js";
import type { Thresholds } from "./thresholds.js";

/** A place to cut a draft, and what is at stake there. */
export interface PlannedCut<Request = unknown> {
  at: number;
  draft: Draft<Request>;
  /** The draft cut there, with no summary. */
  bare: Draft<Request>;
  /** What rids the rounds that stay of their repeats. */
  edits: Edit[];
  /** What those edits free. */
  savedTokens: number;
  focus: string | undefined;
  rounds: number;
  /** What the cut removes, with any earlier summary. */
  tokens: number;
  /** What a summary of it should take. */
  summaryTokens: number;
}

export function planCut<Request>(
  draft: Draft<Request>,
  thresholds: Thresholds,
  { start: at, edits, savedTokens }: Tail,
): PlannedCut<Request> {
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
  const summaryTokens = Math.floor(
    Math.min(thresholds.summary, (tokens + savedTokens + summarized) / 2),
  );
  const { focus } = thresholds.goals;
  return { at, draft, bare, edits, savedTokens, focus, rounds, tokens, summaryTokens };
}

/** The cut for a summary that is to be made anyway: it is left enough to stand for. */
function cutForSummary<Request>(
  draft: Draft<Request>,
  thresholds: Thresholds,
  tailTokens: number,
  latestStart?: number,
): PlannedCut<Request> {
  const tail = planTail(draft, tailTokens, latestStart);
  const cut = removesAny(draft, tail) ? planCut(draft, thresholds, tail) : undefined;
  if (cut && cut.tokens >= thresholds.leastCut) return cut;
  return planCut(draft, thresholds, planWholeTail(draft, tailTokens, latestStart));
}

/** The cut that leaves a tail of `tailTokens`, if it frees enough. One that `isNeeded` need not. */
export function worthwhileCut<Request>(
  draft: Draft<Request>,
  thresholds: Thresholds,
  tailTokens: number,
  isNeeded: boolean,
): PlannedCut<Request> | undefined {
  const cut = cutForSummary(draft, thresholds, tailTokens);
  const gain = cut.tokens + cut.savedTokens - cut.summaryTokens;
  const isWorthIt = cut.at > draft.checkpoint.cut && gain >= (isNeeded ? 1 : thresholds.leastGain);
  return isWorthIt ? cut : undefined;
}

/** The draft with a model's summary of its first `cut` entries, if that is smaller. */
export function applySummary<Request>(
  draft: Draft<Request>,
  thresholds: Thresholds,
  { cut: summarized, text }: { cut: number; text: string },
): Draft<Request> {
  const cut = cutForSummary(draft, thresholds, thresholds.tail, summarized);
  // Clipping a narrative loses what the model chose to keep, so one that runs long gets more room.
  const { notesFrameTokens, longSummaryShare } = DEFAULTS;
  const tokens = draft.meter.countText(text) + notesFrameTokens;
  const wanted = Math.max(tokens / NARRATIVE_SHARE, tokens + cut.summaryTokens * NARRATIVE_SHARE);
  const most = Math.min(thresholds.room * longSummaryShare, cut.tokens - notesFrameTokens);
  const maxTokens = Math.max(cut.summaryTokens, Math.min(wanted, most));
  const summary = notesFor(cut, maxTokens, { text, looksAhead: summarized > cut.at });
  const result = draft.cutAt("summary", cut.at, summary, { edits: cut.edits, summarized });
  return result.used < draft.used ? result : draft;
}

/** Makes the cut, and leaves notes that code extracts. */
export function applyCut<Request>(cut: PlannedCut<Request>, action: Action): Draft<Request> {
  return cut.draft.cutAt(action, cut.at, notesFor(cut, cut.summaryTokens), { edits: cut.edits });
}

export function notesFor(
  cut: PlannedCut,
  maxTokens: number,
  narrative?: NotesSource["narrative"],
): string {
  const { draft, bare, at, focus } = cut;
  const { body } = draft.history;
  const source = {
    history: body,
    replaced: body.slice(0, at).filter((_, place) => !bare.shown[place]),
    above: body.slice(0, bare.checkpoint.summaryAt).filter((_, place) => bare.shown[place]),
    hasEffect: draft.history.hasEffect,
    narrative,
    previous: draft.checkpoint.summary,
    focus,
    countText: draft.meter.countText,
  };
  return composeNotes(source, maxTokens);
}
