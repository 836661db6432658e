import type { Entry } from "@elbowroom/messages/entries";
import { weighEntry } from "@elbowroom/truncator/entries";
import type { Edit } from "../../checkpoints/records.js";
import { DEFAULTS } from "../../defaults.js";
import { cannotFit } from "../cannot-fit.js";
import { applyCut, notesFor, planCut } from "../cut.js";
import type { Draft } from "../draft.js";
import { applyEdit } from "../edits.js";
import { planTail } from "../tail.js";
import type { Thresholds } from "../thresholds.js";

const { ampleClipChars, leastClipChars } = DEFAULTS;

/** What a clip spares, from the most to the least. */
const SPARING = {
  all: { keepMedia: true, calls: "whole" },
  media: { keepMedia: true, calls: "bare" },
  nothing: { keepMedia: false, calls: "bare" },
} as const;
type Sparing = keyof typeof SPARING;

/** Fits a draft whose newest round is too large, giving up the least that it can. */
export function clipNewestRound<Request>(
  full: Draft<Request>,
  thresholds: Thresholds,
): Draft<Request> {
  const { limit } = full;
  const cut = planCut(full, thresholds, planTail(full, 0));
  const draft = cut.at > full.checkpoint.cut ? applyCut(cut, "cut") : full;
  if (draft.fits) return draft;
  const fitted =
    clipTo(draft, thresholds.start, ampleClipChars, "all") ??
    clipTo(draft, limit, ampleClipChars, "all") ??
    clipTo(draft, thresholds.start, ampleClipChars, "media") ??
    clipTo(draft, limit, leastClipChars, "media") ??
    clipTo(draft, limit, leastClipChars, "nothing");
  if (fitted) return fitted;

  const cutTo = (from: Draft<Request>, notes: string, more = {}) =>
    cut.at > 0 ? from.cutAt("cut", cut.at, notes, more) : from;
  const brief = clipAll(cutTo(draft, ""), leastClipChars, "nothing");
  const room = Math.min(cut.summaryTokens, limit - brief.used - DEFAULTS.notesFrameTokens);
  const noted = cutTo(brief, cut.at > 0 ? notesFor(cut, room) : "");
  if (noted.fits && noted.checkpoint.summary) return noted;

  const bare = brief.fits ? cutTo(draft, "") : cutTo(draft, "", { kept: [] });
  const last = clipTo(bare, limit, 0, "media") ?? clipTo(bare, limit, 0, "nothing");
  if (last) return last;
  // Results that the user has already written past are not worth failing for.
  const alone = bare.cutAt("cut", bare.history.spans.at(-1)?.start ?? 0, "", { kept: [] });
  const smallest = clipAll(alone.checkpoint.cut > bare.checkpoint.cut ? alone : bare, 0, "nothing");
  if (smallest.fits) return smallest;
  throw cannotFit(smallest);
}

/** The longest clip, of at least `leastChars` an entry, that brings the draft within `tokens`. */
function clipTo<R>(draft: Draft<R>, tokens: number, leastChars: number, sparing: Sparing) {
  let best = clipAll(draft, leastChars, sparing);
  if (best.used > tokens) return undefined;
  const charsOf = (entry: Entry | undefined) =>
    entry ? weighEntry(entry, (text) => text.length) : 0;
  const longest = draft.shown.reduce((most, entry) => Math.max(most, charsOf(entry)), 0);
  let [low, high] = [leastChars, 2 * longest];
  while (high - low > Math.max(16, low / 32)) {
    // Sizes span many orders of magnitude, so the search halves their ratio.
    const middle = Math.ceil(Math.sqrt((low + 1) * high));
    const candidate = clipAll(draft, middle, sparing);
    if (candidate.used <= tokens) [low, best] = [middle, candidate];
    else high = middle;
  }
  return best;
}

function clipAll<R>(draft: Draft<R>, maxChars: number, sparing: Sparing): Draft<R> {
  const { history, shown } = draft;
  const { keepMedia, calls } = SPARING[sparing];
  const earlier = draft.editsByPlace;
  const edits = shown.flatMap<Edit>((entry, at) => {
    const before = earlier.get(at);
    if (!entry || history.protection.has(at) || before?.action === "mask") return [];
    const edit = {
      at,
      action: "clip",
      maxChars: Math.min(maxChars, before?.maxChars ?? maxChars),
      keepMedia: keepMedia && (before?.keepMedia ?? true),
      byStructure: true,
      ...(entry.role === "assistant" && { calls: before?.calls === "bare" ? "bare" : calls }),
    } as const;
    return applyEdit(history, edit) === history.body[at] ? [] : [edit];
  });
  return draft.edited("clip", edits);
}
