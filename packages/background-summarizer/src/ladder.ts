import type { Preparation } from "./call.js";
import { applySummary } from "./plan/cut.js";
import type { Draft } from "./plan/draft.js";
import { fitProtected, forceFit } from "./plan/fit.js";
import { maskOldResults } from "./plan/steps/mask.js";
import { shrinkResults } from "./plan/steps/shrink-results.js";
import { Thresholds } from "./plan/thresholds.js";
import type { CallSummaries } from "./summaries/call-summaries.js";

/**
 * The whole policy: the rungs of docs/compaction.md, cheapest first. Most calls pass through with
 * no change. Throws CANNOT_FIT if nothing can make the draft fit.
 */
export async function runLadder<Request>(
  resumed: Draft<Request>,
  call: Preparation,
  summaries: CallSummaries,
): Promise<Draft<Request>> {
  let draft = fitProtected(resumed, call); // 1. Clip
  const marks = new Thresholds(draft, call.goals);
  const finished = marks.isFull(draft) ? await summaries.findFinished(draft) : undefined;
  if (finished && summaries.canWaitAStep(draft, marks)) return draft;
  if (finished) draft = applySummary(draft, marks, finished);
  if (summaries.isUnderWay(draft) ? marks.isDue(draft) : marks.isFull(draft))
    draft = maskOldResults(draft, marks); // 2. Mask
  if (call.summarize) {
    if (!marks.isDue(draft)) await summaries.start(draft, marks); // 3. Background
    if (marks.mustWait(draft)) draft = await summaries.wait(draft, marks); // 4. Wait, 5. Foreground
  } else if (marks.isFull(draft)) draft = summaries.extract(draft, marks, "summary");
  if (marks.isDue(draft)) draft = summaries.extract(draft, marks, "cut"); // 6. Cut
  return shrinkResults(forceFit(draft, resumed, marks, call), resumed, marks, call);
}
