import { textOf } from "@elbowroom/messages/entries";
import type { Edit } from "../../checkpoints/records.js";
import { withLimit } from "../../limits/meter.js";
import { Draft } from "../draft.js";

/** An agent can work with a result that is clipped to this, and is blind below `leastTokens`. */
const AMPLE_TOKENS = 2_000;
const AMPLE_SHARE = 1 / 8;
const LEAST_TOKENS = 200;
/** The room for history where what is protected is over the limit, as a share of that limit. */
const OVERRUN_SHARE = 0.25;
/** What an old paste keeps of the free room. */
const CLIPPED_TASK_SHARE = 0.25;

/**
 * Finds room for the newest round, where what must stay leaves it none. Our margin goes first, then
 * the reply's reserve. With `bestEffort` an oversized old task is clipped next, and last the limit
 * itself gives way: a request that may be refused is better than one that blinds the agent.
 */
export function relaxLimit<Request>(draft: Draft<Request>): Draft<Request> {
  const { history, meter, limit } = draft;
  const { tryOptions } = meter;
  if (!tryOptions) return draft;
  const { start = 0, kind } = history.spans.at(-1) ?? {};
  const bare = draft.emptied([]);
  const bareTokens = bare.used;
  const newest = Math.max(0, draft.cutAt("cut", start, "", { kept: [] }).used - bareTokens);
  const ample = Math.min(newest, AMPLE_TOKENS, limit * AMPLE_SHARE);
  const limits = [limit, ...meter.looserLimits().filter((looser) => looser > limit)];
  const holding = (tokens: number) => limits.find((candidate) => candidate >= tokens);

  // A result above half the limit is clipped in any case.
  const isHuge = (at: number) => draft.weigh(at, at + 1) > limit / 2;
  const whole = kind === "round" && history.placesAround(start).some(isHuge) ? ample : newest;
  const enough =
    holding(draft.protectedTokens + whole) ??
    holding(bareTokens + whole) ??
    holding(bareTokens + ample);
  if (enough) return stretched(draft, enough);

  const clipped = tryOptions.bestEffort && clipOldTask(draft, bare, limits);
  if (clipped) return clipped;
  const loosest = Math.max(...limits);
  const isBlind = kind === "round" && bareTokens + Math.min(newest, LEAST_TOKENS) > loosest;
  if (!isBlind || !tryOptions.bestEffort || tryOptions.isRetry) return stretched(draft, loosest);
  return stretched(draft, Math.ceil(bareTokens + Math.max(limit * OVERRUN_SHARE, 2 * ample)));
}

function stretched<Request>(draft: Draft<Request>, limit: number): Draft<Request> {
  const { history, meter, checkpoint, actions } = draft;
  if (limit === draft.limit) return draft;
  return new Draft(history, withLimit(meter, limit), checkpoint, actions);
}

/** A first message that was a large paste, and that the user has since moved on from. */
function clipOldTask<Request>(draft: Draft<Request>, bare: Draft, limits: number[]) {
  const at = draft.history.oldTask;
  if (at === undefined) return undefined;
  const clipTo = (maxChars: number, keepMedia: boolean): Edit[] => [
    { at, action: "clip", maxChars, keepMedia, ofTask: true },
  ];
  const rest = bare.edited("clip", clipTo(0, false)).used;
  const limit = limits.find((candidate) => candidate > rest + LEAST_TOKENS);
  if (!limit || bare.used - rest <= draft.limit / 2) return undefined;
  const room = (limit - rest) * CLIPPED_TASK_SHARE;
  const text = textOf(draft.shown[at]?.parts ?? []);
  const textTokens = Math.max(1, draft.meter.countText(text));
  const mediaTokens = bare.used - rest - textTokens;
  let maxChars = Math.floor((text.length * room) / textTokens);
  const keepMedia = mediaTokens <= room && draft.checkpoint.edits.every((edit) => edit.at !== at);
  // The ends of a text can be denser than the whole.
  while (maxChars > 0 && bare.edited("clip", clipTo(maxChars, keepMedia)).used > rest + 2 * room)
    maxChars >>= 1;
  return stretched(draft, limit).edited("clip", clipTo(maxChars, keepMedia));
}
