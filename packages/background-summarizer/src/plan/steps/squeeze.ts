import { CannotFitError } from "@elbowroom/messages";
import { writeConversation } from "@elbowroom/messages/entries";
import type { Edit } from "../../checkpoints/records.js";
import { DEFAULTS } from "../../defaults.js";
import { textOf } from "../../notes/excerpts.js";
import { applyCut, notesFor, planCut } from "../cut.js";
import type { Draft } from "../draft.js";
import { applyEdit } from "../edits.js";
import { planTail } from "../tail.js";
import type { Thresholds } from "../thresholds.js";

const { ampleClipChars, leastClipChars } = DEFAULTS;

/** Fits a draft whose newest round is too large, giving up the least that it can. */
export function squeeze<Request>(full: Draft<Request>, thresholds: Thresholds): Draft<Request> {
  const { limit } = full;
  const cut = planCut(full, thresholds, planTail(full, 0));
  const draft = cut.at > full.checkpoint.cut ? applyCut(cut, "cut") : full;
  if (draft.fits) return draft;
  const fitted =
    clipTo(draft, thresholds.start, ampleClipChars, true) ??
    clipTo(draft, limit, leastClipChars, true) ??
    clipTo(draft, limit, leastClipChars, false);
  if (fitted) return fitted;

  const bare = cut.at > 0 ? draft.cutAt("cut", cut.at, "") : draft;
  const brief = clipAll(bare, leastClipChars, false);
  const room = Math.min(cut.summaryTokens, limit - brief.used - DEFAULTS.notesFrameTokens);
  const noted = brief.cutAt("cut", cut.at, cut.at > 0 ? notesFor(cut, room) : "");
  if (noted.fits && noted.checkpoint.summary) return noted;
  const last = clipTo(bare, limit, 0, true) ?? clipTo(bare, limit, 0, false);
  if (last) return last;
  throw cannotFit(clipAll(bare, 0, false));
}

/** The longest clip, of at least `leastChars` an entry, that brings the draft within `tokens`. */
function clipTo<Request>(
  draft: Draft<Request>,
  tokens: number,
  leastChars: number,
  keepMedia: boolean,
) {
  let best = clipAll(draft, leastChars, keepMedia);
  if (best.used > tokens) return undefined;
  const longest = draft.shown.reduce(
    (most, entry) => Math.max(most, entry ? textOf(entry.parts).length : 0),
    0,
  );
  let [low, high] = [leastChars, 2 * longest];
  while (high - low > Math.max(16, low / 32)) {
    // Sizes span many orders of magnitude, so the search halves their ratio.
    const middle = Math.ceil(Math.sqrt((low + 1) * high));
    const candidate = clipAll(draft, middle, keepMedia);
    if (candidate.used <= tokens) [low, best] = [middle, candidate];
    else high = middle;
  }
  return best;
}

function clipAll<Request>(
  draft: Draft<Request>,
  maxChars: number,
  keepMedia: boolean,
): Draft<Request> {
  const { history, shown, checkpoint } = draft;
  const earlier = new Map(checkpoint.edits.map((edit) => [edit.at, edit]));
  const edits = shown.flatMap<Edit>((entry, at) => {
    const before = earlier.get(at);
    if (!entry || history.protection.has(at) || before?.action === "mask") return [];
    const edit = {
      at,
      action: "clip",
      maxChars: Math.min(maxChars, before?.maxChars ?? maxChars),
      keepMedia: keepMedia && (before?.keepMedia ?? true),
    } as const;
    return applyEdit(history, edit) === history.body[at] ? [] : [edit];
  });
  return draft.edited("clip", edits);
}

function cannotFit<Request>(smallest: Draft<Request>): CannotFitError<Request> {
  const { history, meter, used, limit, request } = smallest;
  const breakdown = {
    "system prompt and tools": 0,
    "the task": 0,
    "pinned messages": 0,
    "the latest user message": 0,
    "the provider's summary": 0,
    "the newest round": 0,
  };
  const names = {
    system: "system prompt and tools",
    task: "the task",
    pin: "pinned messages",
    latestUser: "the latest user message",
    providerSummary: "the provider's summary",
  } as const;
  const systemOnly = writeConversation(
    history.conversation,
    history.system.map(({ entry }) => entry),
  );
  let left = used;
  const charge = (name: keyof typeof breakdown, tokens: number) => {
    breakdown[name] += Math.min(tokens, left);
    left -= Math.min(tokens, left);
  };
  charge(names.system, meter.measure(systemOnly).used);
  for (const [at, reason] of history.protection) charge(names[reason], smallest.weigh(at, at + 1));
  charge("the newest round", left);
  return new CannotFitError({ needed: used, limit, breakdown, smallestRequest: request });
}
