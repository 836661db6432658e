import type { Change, FormatName } from "@elbowroom/messages";
import type { Conversation } from "@elbowroom/messages/entries";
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

/** What a report says of the request that it is about, if that could be read. */
interface Subject<Request = unknown> {
  conversation: Pick<Conversation<Request>, "request"> & Partial<Conversation>;
  conversationId?: string;
}

/** The report of a request that goes as it came. */
export function untouched(
  { conversation: { format, messages = [] }, conversationId }: Subject,
  { used = 0, limit = Infinity } = {},
): Report {
  const sizes = { used, limit, ratio: used / limit, usedBefore: used };
  const lists = { actions: [], recalled: [], attempts: [], repairs: [] };
  const fates = new Array<Fate>(messages.length).fill("kept");
  const idle = { status: "unchanged", summarizing: false, waitedMs: 0 } as const;
  return { ...idle, format, conversationId, ...sizes, messages: fates, ...lists };
}

export function passThrough<Request>(
  subject: Subject<Request>,
  reason: NonNullable<Report["reason"]>,
  sizes?: Partial<Pick<Report, "used" | "limit">>,
): Prepared<Request> {
  const report: Report = { ...untouched(subject, sizes), status: "passedThrough", reason };
  return { request: subject.conversation.request, report };
}

export function describe<Request>(
  draft: Draft<Request>,
  call: Subject & Pick<Report, "attempts">,
  progress: Pick<Report, "usedBefore" | "summarizing" | "waitedMs">,
): Prepared<Request> {
  const { history, checkpoint, request } = draft;
  const report: Report = {
    ...untouched(call, draft),
    ...progress,
    ...(checkpoint.summary && { summary: checkpoint.summary }),
    actions: [...draft.actions],
    recalled: [...(draft.lookUp?.messages ?? [])],
    attempts: [...call.attempts],
    repairs: history.repairs,
  };
  if (request === call.conversation.request) return { request, report };
  const status = request === history.conversation.request ? "repaired" : "compacted";
  return { request, report: { ...report, status, messages: fatesOf(draft) } };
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
