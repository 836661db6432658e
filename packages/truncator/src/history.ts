import type { Change, FormatName } from "@elbowroom/messages";
import {
  type Conversation,
  type Entry,
  findProtected,
  groupSpans,
  readConversation,
  repairConversation,
  type Span,
} from "@elbowroom/messages/entries";
import { checkOptional, checkOptions } from "./check-option.js";

type ItemOf<List> = List extends readonly (infer Message)[] ? Message : never;
type ListKey = "messages" | "input" | "contents" | "prompt";

/** The type of one message in a request or a list. */
export type MessageOf<Request> = Request extends readonly (infer Message)[]
  ? Message
  : Request extends object
    ? ItemOf<Request[keyof Request & ListKey]>
    : unknown;

/** What every function that takes a request accepts. */
export interface CutOptions<Request = unknown> {
  /** The request's format. It is detected if left out. */
  readonly format?: FormatName | undefined;
  /** Messages for which this gives `true` are kept, with the rest of their round. */
  readonly pin?: ((message: MessageOf<Request>, index: number) => boolean) | undefined;
}

/** A request that is read, repaired and divided into the pieces that can be dropped. */
export interface History<Request> {
  readonly conversation: Conversation<Request>;
  readonly repairs: Change[];
  readonly spans: readonly Span[];
  /** Why an entry must stay as it is, by its position in the conversation. */
  readonly protectedEntries: ReturnType<typeof findProtected>;
  /** The positions in `spans` of those that hold a protected entry, in order. */
  readonly protectedSpans: readonly number[];
}

/** Reads a request for cutting. Gives nothing if the provider holds its history. */
export function readHistory<Request>(
  request: Request,
  options: CutOptions<Request>,
  keepTask = false,
): History<Request> | undefined {
  checkOptions(options);
  checkOptional("pin", "function", options.pin);
  const original = readConversation(request, { format: options.format });
  if (original.heldByProvider) return undefined;

  const { conversation, changes } = repairConversation(original);
  const pin = options.pin as CutOptions["pin"];
  const protectedEntries = findProtected(conversation, { pin, keepTask });
  const spans = groupSpans(conversation.entries);
  const protectedSpans: number[] = [];
  let span = -1;
  for (const position of Uint32Array.from(protectedEntries.keys()).sort()) {
    if (position < (spans[span]?.end ?? 0)) continue;
    do span++;
    while (position >= (spans[span] as Span).end);
    protectedSpans.push(span);
  }
  return { conversation, repairs: changes, spans, protectedEntries, protectedSpans };
}

/** The entries of the span at `position`. */
export function entriesOf({ conversation, spans }: History<unknown>, position: number): Entry[] {
  const { start, end } = spans[position] as Span;
  return conversation.entries.slice(start, end);
}

/** The position of the last user's message before `end`, or -1. */
export function userBefore({ spans }: History<unknown>, end: number): number {
  let position = end - 1;
  while (position >= 0 && spans[position]?.kind !== "user") position--;
  return position;
}

/** The spans that outlive a cut at `from`: the protected ones, and the user's message `also`. */
export function keptBefore(history: History<unknown>, from: number, also = -1): number[] {
  const kept = history.protectedSpans.filter((position) => position < from);
  if (also < 0 || also >= from || kept.includes(also)) return kept;
  return [...kept, also].sort((a, b) => a - b);
}
