import type { Call } from "../call.js";
import { DEFAULTS } from "../defaults.js";
import { clipLargeResults } from "./clip-results.js";
import type { Draft } from "./draft.js";
import { extract } from "./extract.js";
import { Marks } from "./marks.js";
import { maskOldResults } from "./mask-results.js";
import { squeeze } from "./squeeze.js";
import { SummaryRungs, type Workshop } from "./summary-rungs.js";

/** Goes down the rungs, cheapest first, until the draft fits. Throws CANNOT_FIT if none can. */
export async function descend<Request>(
  start: Draft<Request>,
  call: Call,
  shop: Workshop,
): Promise<Draft<Request>> {
  const marks = new Marks(start, call.config);
  const model = new SummaryRungs(call, marks, shop);
  const trigger = call.cause ?? (marks.isBlocked(start) ? "blockAt" : "startAt");

  let draft = clipLargeResults(start, marks);
  if (!marks.isFull(draft)) return model.startIfLate(draft).then(() => draft);
  if (marks.floor > draft.limit) return squeeze(draft, marks);

  if (call.summarize) draft = await model.applyReady(draft);
  if (model.isUnderWay(draft) ? marks.isBlocked(draft) : marks.isFull(draft))
    draft = maskOldResults(
      draft,
      marks,
      call.summarize ? DEFAULTS.masking : DEFAULTS.maskingBesideNotes,
    );
  if (marks.isFull(draft) && !call.summarize) {
    draft = extract(draft, marks, call, {
      trigger,
      tailTokens: marks.tail,
      simulate: shop.simulate,
    });
  }
  if (call.summarize && marks.isFull(draft) && !marks.isBlocked(draft))
    await model.startBackground(draft, "startAt");
  if (call.summarize && marks.isBlocked(draft)) draft = await model.waitForRunning(draft);
  if (call.summarize && marks.isBlocked(draft)) draft = await model.summarizeNow(draft);
  if (marks.isBlocked(draft))
    draft = extract(draft, marks, call, { trigger, tailTokens: marks.tail });
  return draft.fits ? draft : squeeze(draft, marks);
}

/** Summarizes now, whatever the size, and then goes down the rungs as any call does. */
export async function compactNow<Request>(
  start: Draft<Request>,
  call: Call,
  shop: Workshop,
): Promise<Draft<Request>> {
  const marks = new Marks(start, call.config);
  const clipped = clipLargeResults(start, marks);
  // In a window that is far from full, the usual tail could be the whole history.
  const tailTokens = Math.min(marks.tail, (clipped.used - marks.floor) / 4);
  let draft = call.summarize
    ? await new SummaryRungs(call, marks, shop).summarizeNow(clipped, tailTokens)
    : clipped;
  if (draft === clipped) draft = extract(draft, marks, call, { trigger: "manual", tailTokens });
  return draft.fits ? draft : squeeze(draft, marks);
}
