import { isAddedToResult, isClientText } from "./client-habits.js";
import type { Conversation } from "./conversation.js";
import type { CallPart, Entry, Part } from "./entry.js";
import { plainTextOf } from "./formats/parts.js";

/** Entries that stay or go together. */
export interface Span {
  /** A round is one reply of the model's, with the results that answer it. */
  readonly kind: "system" | "user" | "summary" | "round";
  /** The position of its first entry. */
  readonly start: number;
  /** The position after its last entry. */
  readonly end: number;
}

const isWords = (part: Part) => part.kind === "text" && part.text !== "";
const standsAlone = ({ parts }: Entry) => parts.length > 0 && parts.every(isWords);

/**
 * Divides entries into the smallest pieces that can be dropped. A result that came rounds after
 * its call is in the span where it arrived, and `findKeptForLateResults` says what else must stay for it.
 */
export function groupSpans(entries: readonly Entry[]): Span[] {
  const spans: { kind: Span["kind"]; start: number; end: number }[] = [];
  let lastRound = -1;
  for (let start = 0; start < entries.length; start++) {
    const entry = entries[start] as Entry;
    const { role } = entry;
    const round = spans[lastRound];
    if (role !== "assistant" && role !== "tool") spans.push({ kind: role, start, end: start + 1 });
    else if (
      round &&
      (entry.continuesRound || (round.end === start && extendsRound(entries, round, entry)))
    ) {
      spans.length = lastRound + 1;
      round.end = start + 1;
    } else lastRound = spans.push({ kind: "round", start, end: start + 1 }) - 1;
  }
  return spans;
}

function extendsRound(entries: readonly Entry[], round: Span, entry: Entry): boolean {
  const previous = entries[round.end - 1] as Entry;
  if (entry.role === "tool") return true;
  if (previous.role === "tool") return false;
  // A reply may be several messages, but two of plain text do not need each other.
  return round.end - round.start > 1 || !standsAlone(previous) || !standsAlone(entry);
}

/** Why an entry must outlive every cut. */
export type Protection = "system" | "pin" | "task" | "latestUser" | "providerSummary";

/** What the caller wants protected. */
export interface ProtectOptions {
  /** Asked once for each of the caller's messages. */
  readonly pin?: ((message: unknown, index: number) => boolean) | undefined;
  /** Whether the first user message is protected. Defaults to `true`. */
  readonly keepTask?: boolean | undefined;
}

const mustBeKept = (part: Part) => part.kind === "opaque" && part.keep;

/** The entries that must stay as they are, by position, in order. */
export function findProtected(
  { entries, messages }: Conversation,
  { pin, keepTask = true }: ProtectOptions = {},
): Map<number, Protection> {
  const users: number[] = [];
  for (let at = 0; at < entries.length; at++) if (entries[at]?.role === "user") users.push(at);
  const task = keepTask && users[0];
  // An agent that works for another is told its surroundings first, and then its task.
  const agentsTask = keepTask && users.find((at) => entries[at]?.standsApart);
  const latestRequest = users.findLast(
    (at) => !isClientText(entries[at] as Entry, entries[at - 1]),
  );
  // A client's own message stays too, since our reading of it is a guess. Its text beside a result does not.
  const lastUser = isAddedToResult(entries, users.at(-1) ?? -1) ? undefined : users.at(-1);
  const pinned = pin && messages.map((message, index) => pin(message, index));
  const reasons = new Map<number, Protection>();
  for (let position = 0; position < entries.length; position++) {
    const { role, parts, index, unread } = entries[position] as Entry;
    if (role === "system" && unread !== "expired") reasons.set(position, "system");
    // A summary that shares a pinned message is ours, and the next one replaces it.
    else if (pinned?.[index] && role !== "summary") reasons.set(position, "pin");
    else if (position === task || position === agentsTask) reasons.set(position, "task");
    else if (position === latestRequest || position === lastUser)
      reasons.set(position, "latestUser");
    else if (parts.some(mustBeKept)) reasons.set(position, "providerSummary");
  }
  return reasons;
}

/** The call that the tool entry at `position` answers. */
export function findCall(entries: readonly Entry[], position: number): CallPart | undefined {
  const result = entries[position]?.parts[0];
  if (result?.kind !== "result") return undefined;
  const matches = (part: Part | undefined) =>
    (part?.kind === "call" || part?.kind === "result") &&
    (part.id && result.id ? part.id === result.id : !result.name || part.name === result.name);

  // Without ids, the nth result of a name answers the nth call of it.
  let earlier = 0;
  let at = position - 1;
  for (; entries[at]?.role === "tool"; at--) if (matches(entries[at]?.parts[0])) earlier++;
  let calls: Part[] = [];
  for (; entries[at]?.role === "assistant"; at--) {
    const found = (entries[at] as Entry).parts.filter(matches);
    if (found.length > 0) calls = found.concat(calls);
  }
  // The result of a call that ran on may come any number of rounds later.
  for (; calls.length === 0 && result.id && at >= 0; at--) {
    calls = (entries[at] as Entry).parts.filter(
      (part) => part.kind === "call" && part.id === result.id,
    );
  }
  return (calls[earlier] ?? calls[0]) as CallPart | undefined;
}

/**
 * Those of the system entries whose text a later one repeats exactly. Clients add the same reminder
 * on every turn. The system prompt, which opens the list, is never among them.
 */
export function findRepeatedReminders(entries: readonly Entry[]): Set<Entry> {
  const repeated = new Set<Entry>();
  const later = new Set<string>();
  const opening = entries.findIndex(({ role }) => role !== "system");
  for (let at = entries.length - 1; opening >= 0 && at > opening; at--) {
    const entry = entries[at] as Entry;
    if (entry.role !== "system" || !standsAlone(entry)) continue;
    const text = plainTextOf(entry.parts);
    if (later.has(text)) repeated.add(entry);
    later.add(text);
  }
  return repeated;
}
