import { type Entry, writeSummaryRequest } from "@elbowroom/messages/entries";
import { binarySearch } from "@elbowroom/truncator/entries";
import type { Preparation } from "../call.js";
import { DEFAULTS } from "../defaults.js";
import type { PlannedCut } from "../plan/cut.js";
import type { Draft } from "../plan/draft.js";
import { assemble } from "../plan/render.js";
import { unmasked } from "../plan/steps/mask.js";
import { SummaryFailure } from "./read-reply.js";
import { SummarizerClient } from "./summarizer-client.js";

/**
 * Gives the summarizer the results that were masked, and as much of the history as one request can
 * hold: a provider caches a prefix only where a recent request ended, and the cut lies many steps
 * back. It stops short of what the client may yet change, which would void the summary.
 */
export function widened(planned: PlannedCut, call: Preparation): PlannedCut {
  const cut = { ...planned, draft: unmasked(planned.draft) };
  const { history, summarized } = cut.draft;
  const { length } = history.body;
  try {
    const client = new SummarizerClient(call, cut, Infinity);
    const end =
      client.model === undefined
        ? furthestEnd(cut.draft, history.settledLength, client)
        : undefined;
    const at = Math.max(cut.at, end ?? 0);
    // A summary that covers no more than the last one would never be used.
    return { ...cut, at: at > summarized ? at : length };
  } catch {
    // What makes the request impossible to build is met again in the attempt, and recorded there.
    return cut;
  }
}

/** Whether a few requests that each repeat the live prefix can cover the cut. */
export function suitsFull({ draft, at }: PlannedCut, client: SummarizerClient): boolean {
  // Another model shares no cache, and may not take this one's tools, settings or signatures.
  if (client.model !== undefined) return false;
  const spareIn = (from: Draft, end: number) => client.spareIn(requestFor(from, end, client));
  const excess = -spareIn(draft, at);
  if (excess <= 0) return true;
  const pieceRoom = spareIn(draft.cutAt("cut", at, ""), at) - client.maxOutputTokens;
  if (excess > pieceRoom * (DEFAULTS.maxFullPieces - 1) * DEFAULTS.packedShare) return false;
  const spans = draft.history.spans.filter(
    ({ start }) => start >= draft.checkpoint.cut && start < at,
  );
  return spans.every(({ start, end }) => draft.weigh(start, end) <= pieceRoom);
}

/** Summarizes the live request's own prefix. Each further piece builds on the notes so far. */
export async function summarizeFull(
  cut: PlannedCut,
  client: SummarizerClient,
  signal: AbortSignal,
): Promise<string> {
  let { draft } = cut;
  for (let piece = 0; piece < DEFAULTS.maxFullPieces; piece++) {
    const end = furthestEnd(draft, cut.at, client);
    if (end === undefined) break;
    const notes = await client.ask(requestFor(draft, end, client), "full", signal);
    if (end === cut.at) return notes;
    draft = draft.cutAt("summary", end, notes);
  }
  throw new SummaryFailure(
    "failed",
    "The history does not fit the summarizer's window in whole rounds.",
  );
}

function furthestEnd(draft: Draft, last: number, client: SummarizerClient): number | undefined {
  const fits = (end: number) => client.spareIn(requestFor(draft, end, client)) >= 0;
  if (fits(last)) return last;
  const ends = draft.history.spans
    .map(({ start }) => start)
    .filter((end) => end > draft.checkpoint.cut && end < last);
  return ends[binarySearch(-1, ends.length - 1, (at) => fits(ends[at] as number), ends.length)];
}

function requestFor(
  { history, shown, checkpoint }: Draft,
  end: number,
  client: SummarizerClient,
): unknown {
  const instruction: Entry = {
    role: "user",
    parts: [{ kind: "text", text: client.instruction }],
    index: -1,
  };
  const entries = [...assemble(history, shown, checkpoint, end), instruction];
  return writeSummaryRequest(history.conversation, {
    mode: "full",
    entries,
    maxOutputTokens: client.maxOutputTokens,
  });
}
