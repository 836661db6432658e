import type { Entry } from "@elbowroom/messages/entries";
import type { Edit } from "../../checkpoints/records.js";
import type { Draft } from "../draft.js";
import { applyEdit } from "../edits.js";
import type { Thresholds } from "../thresholds.js";

/** Share of the free room left to a tool result that was above half the budget. */
const CLIPPED_RESULT_SHARE = 0.3;

// A UTF-16 unit is at most three bytes, and a token at least one.
const MOST_TOKENS_PER_CHAR = 3;
// The ends of a text can be denser than the whole, so the first guess may need another.
const GUESSES = 4;

/** Removes what no request needs whole: repeated reminders, and results above half the limit. */
export function clipLargeResults<Request>(
  draft: Draft<Request>,
  thresholds: Thresholds,
): Draft<Request> {
  // What fits goes out as it came.
  if (!thresholds.isPastStart(draft)) return draft;
  return clipOversized(dropRepeatedReminders(draft, thresholds), thresholds);
}

function dropRepeatedReminders<Request>(draft: Draft<Request>, thresholds: Thresholds) {
  const { history, checkpoint } = draft;
  const remindersUntil = history.end;
  const [before, after] = [checkpoint.remindersUntil, remindersUntil].map(
    (until) => history.repeatedReminders(until).size,
  );
  if (before === after) return draft;
  const result = draft.revised("mask", 0, { remindersUntil });
  return !draft.fits || draft.used - result.used >= thresholds.leastGain ? result : draft;
}

function clipOversized<Request>(draft: Draft<Request>, thresholds: Thresholds): Draft<Request> {
  const half = draft.limit / 2;
  if (draft.used <= half) return draft;
  const { history, meter, shown } = draft;
  const edits: Edit[] = [];
  // A result that the model has yet to read stays whole for as long as the request fits.
  const end = draft.fits ? history.newestStart : shown.length;
  for (let at = 0; at < end; at++) {
    let entry = shown[at];
    if (entry?.role !== "tool" || charsOf(entry) * MOST_TOKENS_PER_CHAR <= half) continue;
    let tokens = tokensOf(entry, meter.countText);
    if (tokens <= half || history.protection.has(at)) continue;
    const target = Math.max(0, draft.limit - thresholds.protectedTokens) * CLIPPED_RESULT_SHARE;
    let edit: Edit;
    let guesses = 0;
    do {
      const maxChars = Math.floor((charsOf(entry) * target) / tokens);
      edit = { at, action: "clip", maxChars, keepMedia: true, byStructure: true };
      entry = applyEdit(history, edit);
      tokens = tokensOf(entry, meter.countText);
    } while (tokens > target * 1.2 && ++guesses < GUESSES);
    // A result in countless small parts cannot be clipped, and must not be tried on every call.
    if (charsOf(entry) < charsOf(shown[at] as Entry)) edits.push(edit);
  }
  return draft.edited("clip", edits);
}

function charsOf(entry: Entry): number {
  return tokensOf(entry, (text) => text.length);
}

function tokensOf({ parts: [result] }: Entry, countText: (text: string) => number): number {
  let tokens = 0;
  if (result?.kind !== "result") return tokens;
  for (const part of result.content) if (part.kind === "text") tokens += countText(part.text);
  return tokens;
}
