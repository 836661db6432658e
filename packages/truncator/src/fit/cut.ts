import { type Entry, type Span, writeConversation } from "@elbowroom/messages/entries";
import {
  type DividedHistory,
  entriesOf,
  keptBefore,
  olderEntries,
  userBefore,
} from "../history.js";
import { clipEntry } from "../shrink/clip-entry.js";
import { dropStaleReasoning } from "../shrink/stale-reasoning.js";

/** What a request keeps of a history. Its numbers are positions in the history's spans. */
export interface Cut {
  /** Every span from here on stays. */
  readonly from: number;
  /** The older spans that stay. */
  readonly before: readonly number[];
  /** Spans from here on keep their images, sounds and files. */
  readonly mediaFrom: number;
  /** The user's message that was the latest when the cut was made. It stays whole. */
  readonly latestUser: number;
  /** The history's length when the cut was made. Later replies were written under this cut. */
  readonly madeAt: number;
}

/** The cut that keeps everything. */
export const UNCUT: Cut = { from: 0, before: [], mediaFrom: 0, latestUser: -1, madeAt: 0 };

/** Moves a cut to `from`, or just past it where the roles then meet better, but not past `last`. */
export function moveCut(
  history: DividedHistory<unknown>,
  cut: Cut,
  from: number,
  last: number,
): Cut {
  const { spans, protectedSpans } = history;
  const before = keptBefore(history, from, cut.latestUser);
  const previous = before.findLast((position) => spans[position]?.kind !== "system");
  let start = from;
  while (start < last && spans[start]?.kind === "system") start++;
  const startsTurn = spans[start]?.kind === "user";

  // Many providers want a user's message first, and the turn's own is better than a made-up one.
  if (previous === undefined && !startsTurn && start < cut.madeAt) {
    return { ...cut, from, before: keptBefore(history, from, userBefore(history, from)) };
  }
  // Two user's messages that meet are joined. A caller that keeps the result as its history would
  // see its task grow with every cut, so the cut resumes at the reply instead.
  const wouldJoin = startsTurn && spans[previous ?? -1]?.kind === "user";
  if (wouldJoin && spans[start + 1]?.kind === "round" && start < last) {
    if (start !== cut.latestUser && !protectedSpans.includes(start)) {
      return { ...cut, from: start + 1, before: keptBefore(history, start, cut.latestUser) };
    }
  }
  return { ...cut, from, before };
}

/** The entry with a line in place of each image, sound or file. */
export function withoutMedia(entry: Entry): Entry {
  return clipEntry(entry, { maxChars: Infinity, keepMedia: false });
}

/** The entries of one span, as a cut leaves them. `shrink` gets those that are not protected. */
export function keptOf(
  history: DividedHistory<unknown>,
  cut: Cut,
  position: number,
  shrink?: (entry: Entry) => Entry,
): Entry[] {
  const entries = entriesOf(history, position);
  const keepMedia = position >= cut.mediaFrom;
  if (position === cut.latestUser || (keepMedia && !shrink)) return entries;
  const { start } = history.spans[position] as Span;
  return entries.map((entry, offset) => {
    if (history.protectedEntries.has(start + offset)) return entry;
    const kept = keepMedia ? entry : withoutMedia(entry);
    return shrink ? shrink(kept) : kept;
  });
}

/** A cut, carried out. */
export interface CutRequest<Request> {
  readonly request: Request;
  readonly entries: readonly Entry[];
}

/** Carries out a cut on the history's first `end` spans. */
export function applyCut<Request>(
  history: DividedHistory<Request>,
  cut: Cut,
  end: number,
  shrink?: (entry: Entry) => Entry,
): CutRequest<Request> {
  const ofSpan = (position: number) => keptOf(history, cut, position, shrink);
  const kept = olderEntries(history, cut.from, cut.before, ofSpan, (entry) =>
    shrink ? shrink(withoutMedia(entry)) : withoutMedia(entry),
  );
  let older = kept.length;
  for (let position = cut.from; position < end; position++) {
    for (const entry of ofSpan(position)) kept.push(entry);
    if (position < cut.madeAt) older = kept.length;
  }
  const { conversation } = history;
  const entries = dropStaleReasoning(conversation.entries, kept, older);
  return { request: writeConversation(conversation, entries), entries };
}

/** Whether the request holds the caller's own messages for these entries, and no others. */
export function isVerbatim(
  { conversation: { listPath, messages } }: DividedHistory<unknown>,
  { request, entries }: CutRequest<unknown>,
): boolean {
  const list = listPath ? (request as Record<string, unknown>)[listPath] : request;
  if (!Array.isArray(list)) return false;
  let count = 0;
  let previous: number | undefined;
  for (const { index } of entries) {
    if (index < 0 || (index !== previous && list[count++] !== messages[index])) return false;
    previous = index;
  }
  return count === list.length;
}
