import { dropOldLookUps } from "./auto-recall.js";
import type { Preparation } from "./call.js";
import type { Checkpoints, SavedCheckpoint } from "./checkpoints/checkpoints.js";
import { Draft } from "./plan/draft.js";
import { traceCompaction, traceLookUp } from "./tracing.js";

/** Each loss means that another call saved a checkpoint for this history, and it does not fit. */
const MAX_SAVE_TRIES = 3;

/**
 * Saves the checkpoint of a draft that grew out of `start`, and tells the listeners. If another
 * call saved one first and it fits, that one stands.
 */
export async function saveDraft<Request>(
  ours: Draft<Request>,
  start: Draft,
  after: SavedCheckpoint | undefined,
  checkpoints: Checkpoints,
  call: Preparation,
): Promise<Draft<Request>> {
  const { history, meter, actions, limit, lookUp } = ours;
  const isAskedFor = call.goals.cause === "manual";
  const checkpoint = isAskedFor ? { ...ours.checkpoint, limit: 0 } : ours.checkpoint;
  let latest = after;
  for (let tries = 0; tries < MAX_SAVE_TRIES; tries++) {
    latest = await checkpoints.save(history, latest, checkpoint, call);
    if (latest.checkpoint === checkpoint) break;
    const theirs = new Draft(history, meter, latest.checkpoint, actions);
    // It may have been made for another question at the same place.
    const isUsable = dropOldLookUps(theirs, call) === theirs && (theirs.lookUp || !lookUp);
    if (isUsable && theirs.canBeSent) return theirs;
  }
  if (lookUp && !after?.checkpoint.lookUps?.includes(lookUp)) {
    const recalled = { messages: [...lookUp.messages], tokens: meter.countText(lookUp.text) };
    call.emit({ type: "recalled", ...recalled });
    traceLookUp(call, recalled);
  }
  if (actions.length > 0) {
    const done = { actions: [...actions], tokensBefore: start.used, tokensAfter: ours.used, limit };
    call.emit({ type: "compacted", ...done });
    traceCompaction(call, meter.model, done);
  }
  return ours;
}
