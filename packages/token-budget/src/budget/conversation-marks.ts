import { asText, fields } from "@elbowroom/messages/internal";
import { Hash } from "../content/hash.js";
import type { Tally } from "../count/tally.js";

/** For each entry, a hash of the request up to and including it. */
export function prefixHashes({ settingsHash, entryHashes, conversation }: Tally): number[] {
  const hash = new Hash().number(settingsHash);
  if (conversation.heldByProvider) {
    // Requests that look alike may continue different histories on the provider's side.
    const request = fields(conversation.request);
    const cached = request.cachedContent ?? fields(request.config).cachedContent;
    hash.text(asText(request.previous_response_id ?? request.conversation ?? cached));
  }
  return entryHashes.map((entry) => hash.number(entry).value);
}

/** The task, which a compaction keeps. */
export function openingMark({ conversation, entryHashes }: Tally): number {
  return entryHashes[conversation.entries.findIndex((entry) => entry.role !== "system")] ?? 0;
}

/** Two neighbouring entries, which a cut of the oldest turns keeps. One alone could be anyone's. */
export function exchangeMark({ entryHashes }: Tally, at: number): number {
  return new Hash().number(entryHashes[at - 1] as number).number(entryHashes[at] as number).value;
}
