import type { Conversation } from "../conversation.js";
import type { Entry, Part } from "../entry.js";
import { type Fields, fields, sameItems } from "../fields.js";
import { lastMark, markEnd } from "../formats/cache-marks.js";
import { formatNamed } from "../formats/registry.js";
import { markSummary } from "../summary-marker.js";
import { placeLateResults } from "./late-results.js";
import { groupIntoMessages, sideOf } from "./placeholders.js";

/**
 * Makes a request of `entries`: whole spans of the conversation's, edited copies of them, and
 * summaries or user messages with an `index` of -1. Roles that may not meet are joined or parted, and untouched messages come
 * back as the same objects. With nothing changed, so does the request.
 */
export function writeConversation<Request>(
  conversation: Conversation<Request>,
  entries: readonly Entry[],
): Request {
  return sameItems(entries, conversation.entries)
    ? conversation.request
    : rewrite(conversation, entries);
}

/** As `writeConversation`, also where `request` does not hold these entries yet. */
export function rewrite<Request>(
  conversation: Conversation<Request>,
  entries: readonly Entry[],
): Request {
  const { request, listPath, messages, originalEntries } = conversation;
  const format = formatNamed(conversation.format);
  const starts = new Int32Array(messages.length + 1).fill(originalEntries.length);
  for (let at = originalEntries.length - 1; at >= 0; at--)
    starts[(originalEntries[at] as Entry).index] = at;
  const isOriginal = (entry: Entry, offset = 0) =>
    entry === originalEntries[(starts[entry.index] ?? Number.NaN) + offset];

  // A reply that was only reasoning has nothing left once that is stripped.
  const isEmptied = (entry: Entry) => entry.parts.length === 0 && !isOriginal(entry);
  const kept = entries.some(isEmptied) ? entries.filter((entry) => !isEmptied(entry)) : entries;
  const placed = placeLateResults(kept, conversation.entries);

  const list = groupIntoMessages(placed, conversation.entries, format).map((group) => {
    const first = group[0] as Entry;
    const { index } = first.index >= 0 ? first : (group.find((entry) => entry.index >= 0) ?? first);
    const source = messages[index] as Fields | undefined;
    const isWhole =
      source && group.length === (starts[index + 1] as number) - (starts[index] as number);
    if (
      isWhole &&
      group.every((entry, offset) => entry.index === index && isOriginal(entry, offset))
    )
      return source;
    // Masked results are written on every call, and `flatMap` is slow.
    const parts = group.length === 1 ? partsToWrite(first) : group.flatMap(partsToWrite);
    return format.write(sideOf(first), parts, source, messages);
  });
  const { marking } = format;
  const mark = marking && lastMark(messages, marking);
  if (mark && !lastMark(list, marking)) markEnd(list, mark, marking);
  return (listPath ? { ...fields(request), [listPath]: list } : list) as Request;
}

function partsToWrite({ role, parts }: Entry): readonly Part[] {
  if (role !== "summary") return parts;
  return parts.map((part) =>
    part.kind === "text" ? { ...part, text: markSummary(part.text) } : part,
  );
}
