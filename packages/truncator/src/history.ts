import type { Change, FormatName } from "@elbowroom/messages";
import {
  type Conversation,
  type Entry,
  findKeptForLateResults,
  findProtected,
  findRepeatedReminders,
  groupSpans,
  isAddedToResult,
  readConversation,
  repairConversation,
  type Span,
} from "@elbowroom/messages/entries";
import { checkOptions, checkType } from "@elbowroom/messages/internal";
import { binarySearch } from "./size/search.js";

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
export interface DividedHistory<Request> {
  readonly conversation: Conversation<Request>;
  readonly repairs: Change[];
  readonly spans: readonly Span[];
  /** Why an entry must stay as it is, by its position in the conversation. */
  readonly protectedEntries: ReturnType<typeof findProtected>;
  /** The positions in `spans` of those that hold a protected entry, in order. */
  readonly protectedSpans: readonly number[];
  /** The positions in `spans` of the user's messages, in order. */
  readonly userSpans: readonly number[];
}

/** Reads a request for cutting. Gives nothing if the provider holds its history. */
export function readHistory<Request>(
  request: Request,
  options: CutOptions<Request>,
  { keepTask = false, keepRepeats = true } = {},
): DividedHistory<Request> | undefined {
  checkOptions(options);
  checkType("pin", options.pin, "function");
  const original = readConversation(request, { format: options.format });
  if (original.heldByProvider) return undefined;

  const { conversation, changes } = repairConversation(original);
  const pin = options.pin as CutOptions["pin"];
  const protectedEntries = findProtected(conversation, { pin, keepTask });
  const repeats = keepRepeats ? new Set() : findRepeatedReminders(conversation.entries);
  for (const position of protectedEntries.keys())
    if (repeats.has(conversation.entries[position])) protectedEntries.delete(position);
  const spans = groupSpans(conversation.entries);
  const protectedSpans: number[] = [];
  const userSpans: number[] = [];
  const positions = [...protectedEntries.keys()];
  let next = 0;
  spans.forEach(({ kind, start, end }, span) => {
    if (kind === "user" && !isAddedToResult(conversation.entries, start)) userSpans.push(span);
    const first = next;
    while (next < positions.length && (positions[next] as number) < end) next++;
    if (next > first) protectedSpans.push(span);
  });
  return { conversation, repairs: changes, spans, protectedEntries, protectedSpans, userSpans };
}

/** The entries of the span at `position`. */
export function entriesOf(
  { conversation, spans }: DividedHistory<unknown>,
  position: number,
): Entry[] {
  const { start, end } = spans[position] as Span;
  return conversation.entries.slice(start, end);
}

/** The position of the last user's message before `end`, or -1. */
export function userBefore({ userSpans }: DividedHistory<unknown>, end: number): number {
  const isBefore = (at: number) => (userSpans[at] as number) < end;
  return userSpans[binarySearch(-1, userSpans.length - 1, isBefore, userSpans.length)] ?? -1;
}

/** The positions of the entries that stay for a running call's sake, beside the spans `before`. */
export function keptForLateResults(
  { conversation: { entries }, spans }: DividedHistory<unknown>,
  from: number,
  before: readonly number[],
): number[] {
  const isWithin = (at: number, span: Span) => span.start <= at && at < span.end;
  return findKeptForLateResults(entries, spans[from]?.start ?? entries.length, (at) =>
    before.some((position) => isWithin(at, spans[position] as Span)),
  );
}

/** What stays of the part before `from`, in order: the spans `before`, and what is tied to the rest. */
export function olderEntries(
  history: DividedHistory<unknown>,
  from: number,
  before: readonly number[],
  ofSpan = (position: number) => entriesOf(history, position),
  editTied = (entry: Entry) => entry,
): Entry[] {
  const { conversation, spans } = history;
  const pieces = [
    ...before.map((position) => [(spans[position] as Span).start, ofSpan(position)] as const),
    ...keptForLateResults(history, from, before).map(
      (at) => [at, [editTied(conversation.entries[at] as Entry)]] as const,
    ),
  ];
  return pieces.sort(([a], [b]) => a - b).flatMap(([, entries]) => entries);
}

/** The spans that outlive a cut at `from`: the protected ones, and the user's message `also`. */
export function keptBefore(history: DividedHistory<unknown>, from: number, also = -1): number[] {
  const kept = history.protectedSpans.filter((position) => position < from);
  if (also < 0 || also >= from || kept.includes(also)) return kept;
  return [...kept, also].sort((a, b) => a - b);
}
