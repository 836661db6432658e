import { textOf } from "@elbowroom/messages/entries";
import type { Edit } from "../../checkpoints/records.js";
import { DEFAULTS } from "../../defaults.js";
import { notesFor, planCut } from "../cut.js";
import type { Draft } from "../draft.js";
import { planTail } from "../tail.js";
import type { Thresholds } from "../thresholds.js";

/** Retained rounds that take more of the free room would force a compaction on most steps. */
const RETAINED_SHARE = 0.8;
/** What gives way goes down to this share at once, so that it happens seldom. */
const LEFT_SHARE = 0.6;
/** The user's words outrank all of the newest round but this share of the limit. */
const NEWEST_SHARE = 0.1;
/** Less of a message says no more than the notes will. */
const LEAST_CLIP_TOKENS = 200;

/**
 * Lets go of what stays only if there is room, where it leaves the newest round no room: retained
 * rounds, oldest first, and then the user's other opening and latest messages, largest first.
 */
export function dropRetained<Request>(
  draft: Draft<Request>,
  thresholds: Thresholds,
): Draft<Request> {
  const { history, limit } = draft;
  const tail = planTail(draft, 0);
  const keptIfRoom = draft.keptIfRoom
    .filter((at) => at < tail.start)
    .map((at) => {
      const places = history.placesAround(at);
      return { at, tokens: draft.weigh(places[0] as number, (places.at(-1) as number) + 1) };
    });
  if (keptIfRoom.length === 0) return draft;
  const words = keptIfRoom.filter(({ at }) => history.body[at]?.role === "user");
  const rounds = keptIfRoom.filter((item) => !words.includes(item));
  const sum = (items: typeof keptIfRoom) => items.reduce((total, { tokens }) => total + tokens, 0);
  const newest = history.outlivesCuts(tail.start) ? 0 : draft.weigh(tail.start, Infinity);
  const free = limit - (thresholds.protectedTokens - sum(keptIfRoom));

  const kept: number[] = [];
  const edits: Edit[] = [];
  const wordsFit = sum(words) + Math.min(newest, limit * NEWEST_SHARE) <= free;
  let left = wordsFit ? Infinity : free * LEFT_SHARE;
  for (const { at, tokens } of words.toSorted((a, b) => a.tokens - b.tokens || b.at - a.at)) {
    if (tokens > left && left < LEAST_CLIP_TOKENS) break;
    const maxChars = Math.floor((textOf(draft.shown[at]?.parts ?? []).length * left) / tokens);
    if (tokens > left) edits.push({ at, action: "clip", maxChars, keepMedia: false });
    kept.push(at);
    left -= tokens;
  }
  const spare = free - newest - Math.min(sum(words), wordsFit ? Infinity : free * LEFT_SHARE);
  const roundsFit = rounds.length === 0 || sum(rounds) <= spare * RETAINED_SHARE;
  if (wordsFit && roundsFit) return draft;
  left = roundsFit ? Infinity : spare * LEFT_SHARE;
  for (const { at, tokens } of rounds.toReversed()) {
    left -= tokens;
    if (left < 0) break;
    kept.push(at);
  }

  const { checkpoint, instructions } = draft;
  const narrowed = draft.cutAt(
    "cut",
    tail.start,
    checkpoint.summary,
    { edits, kept },
    instructions,
  );
  const cut = planCut(narrowed, thresholds, tail);
  const room = Math.min(DEFAULTS.maxSummaryTokens, (limit - cut.bare.used) * DEFAULTS.summaryShare);
  return narrowed.cutAt("cut", tail.start, notesFor(cut, room));
}
