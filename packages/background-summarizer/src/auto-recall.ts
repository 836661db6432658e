// Quotes back, beside the user's latest message, what it asks about and a compaction has hidden.
// A look-up is part of the checkpoint, so every replica sends the same bytes for it.
import { type Entry, ownWords, textOf } from "@elbowroom/messages/entries";
import type { RecallIndex } from "@elbowroom/recall";
import { hasBoundReasoning } from "@elbowroom/truncator/entries";
import type { Preparation } from "./call.js";
import type { LookUp } from "./checkpoints/records.js";
import type { History } from "./history/history.js";
import type { Draft } from "./plan/draft.js";

/** A few passages answer a question, and are paid for on every step of the turn. */
const DEFAULT_SIZE = { tokens: 1_000, shareOfLimit: 0.1 };
/** Dropping a look-up has the provider read its turn anew. Past this, keeping it is cheaper. */
const SHORT_TURN_TOKENS = 1_500;
const FRAMING_TOKENS = 16;

/** Lets go of look-ups that are out of date or out of room, and of those of short, finished turns. */
export function dropOldLookUps<Request>(
  draft: Draft<Request>,
  { config }: Preparation,
): Draft<Request> {
  const { history, checkpoint, shown } = draft;
  if (!checkpoint.lookUps?.length) return draft;
  const latest = history.latestRequestAt;
  const isCheapToDrop = (at: number) =>
    at < latest &&
    !shown.slice(at).some((entry) => entry && hasBoundReasoning(entry)) &&
    draft.weigh(at + 1, latest) <= SHORT_TURN_TOKENS;
  const first = checkpoint.lookUps.find(
    ({ at, hash }) =>
      config.autoRecall === false ||
      !draft.fits ||
      hash !== history.hashOf(at + 1) ||
      isCheapToDrop(at),
  );
  return first ? draft.withLookUpsFrom(first.at, []) : draft;
}

/** Adds a look-up, where that rewrites nothing: before the turn's first reply, or after a compaction. */
export async function addLookUp<Request>(
  draft: Draft<Request>,
  resumed: Draft,
  index: RecallIndex,
  { config: { autoRecall = true }, goals, scope, clock }: Preparation,
): Promise<Draft<Request>> {
  const { history, checkpoint, shown, meter, limit } = draft;
  const isReduced = checkpoint.cut > 0 || checkpoint.edits.length > 0;
  if (!autoRecall || !isReduced || goals.cause === "overflow") return draft;
  const at = history.latestRequestAt;
  const hasOne = (one: Draft) => one.checkpoint.lookUps?.some((lookUp) => lookUp.at === at);
  const isUnanswered = history.lastReplyAt < at;
  const isRewritten =
    checkpoint.cut !== resumed.checkpoint.cut || (hasOne(resumed) && draft.isCompacted);
  if (!shown[at] || shown[at].standsApart || hasOne(draft) || !(isUnanswered || isRewritten))
    return draft;

  const { tokens, shareOfLimit } = DEFAULT_SIZE;
  const most = autoRecall === true ? Math.min(tokens, limit * shareOfLimit) : autoRecall.maxTokens;
  const room = Math.min(most, limit - draft.used - FRAMING_TOKENS);
  const entries = history.body.slice(0, at + 1);
  const isHidden = (place: number) =>
    shown[place] !== entries[place] && (!shown[place] || shown[place].role === "tool");
  const remains = shown.flatMap((entry, place) =>
    entry && place < at && isHidden(place) ? textOf(entry.parts) : [],
  );
  const found = await index.lookUp(entries, {
    question: questionAt(history, at),
    isHidden,
    inView: [checkpoint.summary, ...remains],
    fits: (text) => meter.countText(text) <= room,
    scope,
    pause: () => clock.giveWay?.(),
  });
  if (!found) return draft;
  const lookUp: LookUp = { at, hash: history.hashOf(at + 1), ...found };
  const result = draft.withLookUpsFrom(at, [lookUp]);
  return result.fits ? result : draft;
}

/** A request may come as several messages. */
function questionAt({ body }: History, last: number): string {
  const words: string[] = [];
  for (let at = last; body[at]?.role === "user"; at--)
    words.unshift(ownWords(body[at] as Entry, body[at - 1]));
  return words.join("\n");
}
