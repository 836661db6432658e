import { CannotFitError, type Change } from "@elbowroom/messages";
import type { Entry } from "@elbowroom/messages/entries";
import type { DividedHistory } from "../history.js";
import { type Measure, weighSettings } from "../size/measure.js";
import { weighEntry } from "../size/weigh-entry.js";
import type { CutRequest } from "./cut.js";

/** What `truncateToFit` did. */
export interface CutReport {
  /** One for each message of the list that was given. `clipped` means that a part of it is gone. */
  readonly messages: ("kept" | "clipped" | "dropped")[];
  /** What was mended before the cut. */
  readonly repairs: Change[];
  readonly tokensBefore: number;
  readonly tokensAfter: number;
  readonly limit: number;
}

/** Accounts for every message of the caller's list. */
export function reportCut<Request>(
  { conversation, repairs }: DividedHistory<Request>,
  { request, entries }: CutRequest<Request>,
  { limit, sizeOf }: Measure<Request>,
): CutReport {
  const kept = new Set(entries);
  const messages: CutReport["messages"] = conversation.messages.map(() => "dropped");
  for (const { index, parts, unread } of entries) {
    if (index >= 0 && (parts.length > 0 || unread)) messages[index] = "kept";
  }
  for (const entry of conversation.originalEntries) {
    if (messages[entry.index] === "kept" && !kept.has(entry)) messages[entry.index] = "clipped";
  }
  const tokensBefore = sizeOf(conversation.request);
  return { messages, repairs, tokensBefore, tokensAfter: sizeOf(request), limit };
}

const TAKERS = {
  system: "system messages",
  pin: "pinned messages",
  task: "the task",
  latestUser: "the latest user message",
  providerSummary: "the provider's summary",
};

const REMINDERS = "different system messages within the conversation";

/** The error for a request whose smallest form is over the limit, with what takes the room. */
export function cannotFit<Request>(
  { conversation, protectedEntries, protectedSpans, spans }: DividedHistory<Request>,
  { request, entries }: CutRequest<Request>,
  { limit, sizeOf, countText = (text) => text.length / 4 }: Measure<Request>,
): CannotFitError<Request> {
  const takers = new Map<Entry | number, string>();
  for (const [position, reason] of protectedEntries) {
    takers.set(conversation.entries[position] as Entry, TAKERS[reason]);
  }
  // The rest of a pinned round may be clipped, so it is known by its place in the caller's list.
  for (const { start, end } of protectedSpans.flatMap((position) => spans[position] ?? [])) {
    for (const { index } of conversation.entries.slice(start, end)) takers.set(index, TAKERS.pin);
  }
  const { schemas, prompt } = weighSettings(conversation, countText);
  const breakdown: Record<string, number> = { "tool schemas": schemas, [TAKERS.system]: prompt };
  const opening = entries.findIndex(({ role }) => role !== "system");
  for (const [at, entry] of entries.entries()) {
    const isReminder = entry.role === "system" && opening >= 0 && at > opening;
    const taker = isReminder
      ? REMINDERS
      : (takers.get(entry) ?? takers.get(entry.index) ?? "the newest round");
    breakdown[taker] = (breakdown[taker] ?? 0) + weighEntry(entry, countText);
  }

  // A budget gives only the total, so the shares are our own weights, scaled to it.
  const needed = sizeOf(request);
  const shares = Object.entries(breakdown).filter(([, weight]) => weight > 0);
  const total = shares.reduce((sum, [, weight]) => sum + weight, 0);
  const scaled = shares.map(([taker, weight]) => [taker, Math.round((weight * needed) / total)]);
  return new CannotFitError({
    needed,
    limit,
    breakdown: Object.fromEntries(scaled),
    smallestRequest: request,
  });
}
