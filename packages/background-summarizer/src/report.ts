import type { Change, FormatName } from "@elbowroom/messages";
import type { Action, Attempt } from "./events.js";
import type { Draft } from "./plan/draft.js";

/** What became of one message. One that lost only some parts, such as its thinking, is `clipped`. */
export type Fate = "kept" | "clipped" | "masked" | "summarized" | "dropped";

/** What `prepare` did, and where the request stands. */
export interface Report {
  /** `compacted` holds on every call that a checkpoint applies to; `actions` says what is new. */
  status: "unchanged" | "repaired" | "compacted" | "passedThrough";
  /** Why the request was passed through. All but the first need `bestEffort`. */
  reason?: "heldByProvider" | "unknownModel" | "unreadable" | "cannotFit";
  /** Undefined if the request could not be read. */
  format: FormatName | undefined;
  /** The same over a conversation's life: a digest of its scope and opening. Undefined as above. */
  conversationId: string | undefined;
  /** The returned request's tokens. */
  used: number;
  /** Infinity while the model's window is unknown. */
  limit: number;
  ratio: number;
  /** The tokens with earlier checkpoints applied, before this call did anything. */
  usedBefore: number;
  /** What this call did, in order. Empty when the prefix is as it was. */
  actions: Action[];
  /** One for each message of the list that was given. */
  messages: Fate[];
  /** The summary that the request holds. */
  summary?: string;
  /** The numbers of the messages that are quoted back beside the user's latest one. */
  recalled: number[];
  /** Whether a summary of this history is being made in the background. */
  summarizing: boolean;
  /** This call's tries at a summary, and those that ended in the background since the last call. */
  attempts: Attempt[];
  /** What had to be mended before the provider would take the history. */
  repairs: Change[];
  /** Time spent waiting for summaries. */
  waitedMs: number;
}

/** A request that is ready to send. */
export interface Prepared<Request> {
  request: Request;
  report: Report;
}

export function passThrough<Request>(
  request: Request,
  reason: NonNullable<Report["reason"]>,
  known: Partial<Pick<Report, "format" | "conversationId" | "used" | "limit">> & {
    messages?: number;
  } = {},
): Prepared<Request> {
  const { format, conversationId, messages = 0, used = 0, limit = Infinity } = known;
  const sizes = { used, limit, ratio: used / limit, usedBefore: used };
  const nothingDone = {
    actions: [],
    recalled: [],
    summarizing: false,
    attempts: [],
    repairs: [],
    waitedMs: 0,
  };
  const fates = new Array<Fate>(messages).fill("kept");
  return {
    request,
    report: {
      status: "passedThrough",
      reason,
      format,
      conversationId,
      ...sizes,
      messages: fates,
      ...nothingDone,
    },
  };
}

export function describe(
  draft: Draft,
  given: unknown,
): Omit<Report, "conversationId" | "usedBefore" | "summarizing" | "attempts" | "waitedMs"> {
  const { history, checkpoint, used, limit, request } = draft;
  const isCompacted = request !== history.conversation.request;
  return {
    status: request === given ? "unchanged" : isCompacted ? "compacted" : "repaired",
    format: history.conversation.format,
    used,
    limit,
    ratio: used / limit,
    actions: [...draft.actions],
    messages:
      request === given
        ? new Array<Fate>(history.conversation.messages.length).fill("kept")
        : fatesOf(draft),
    ...(checkpoint.summary ? { summary: checkpoint.summary } : {}),
    recalled: [...(draft.lookUp?.messages ?? [])],
    repairs: history.repairs,
  };
}

function fatesOf({ history, checkpoint, shown }: Draft): Fate[] {
  const fates = new Array<Fate | undefined>(history.conversation.messages.length).fill(undefined);
  const masked = new Uint8Array(history.body.length);
  for (const { at, action } of checkpoint.edits) if (action === "mask") masked[at] = 1;
  const note = (index: number, fate: Fate) => {
    if (index >= 0) fates[index] = combine(fates[index], fate);
  };
  const repeats = history.repeatedReminders(checkpoint.remindersUntil);
  for (const { entry } of history.system)
    note(entry.index, repeats.has(entry) ? "dropped" : "kept");
  history.body.forEach((entry, at) => {
    const { index } = entry;
    // Our own summary is no part of the message that carries it.
    if (entry.role === "summary" && fates[index]) return;
    if (!shown[at])
      note(index, at < checkpoint.cut && checkpoint.summary ? "summarized" : "dropped");
    else note(index, shown[at] === entry ? "kept" : masked[at] ? "masked" : "clipped");
  });
  return fates.map((fate) => fate ?? "dropped");
}

function combine(a: Fate | undefined, b: Fate): Fate {
  if (a === undefined || a === b) return b;
  return [a, b].every((fate) => fate === "masked" || fate === "kept") ? "masked" : "clipped";
}
