import type { Conversation, Entry, Part } from "@elbowroom/messages/entries";
import { digest } from "./sha256.js";

const ID_CHARS = 24;
// The id is worked out on every call, so a very large opening is only sampled.
const MOST_PARTS = 16;
const END_CHARS = 8_192;

/** What every hash of a history starts from, so that formats and scopes share none. */
export function namespaceOf({ format }: Conversation, scope: string): string {
  return JSON.stringify([format, scope]);
}

/**
 * Names a conversation by all that precedes the first reply to the user: agents open with the same
 * block about their environment. System messages are left out, since they may hold the date.
 */
export function conversationIdOf(conversation: Conversation, scope: string): string {
  const opening: Entry[] = [];
  for (const entry of conversation.entries) {
    if (entry.role !== "user" && entry.role !== "system" && opening.at(-1)?.role === "user") break;
    if (entry.role !== "system") opening.push(entry);
  }
  const parts = opening.flatMap(({ parts }) => parts);
  const samples = parts.filter((_, at) => at < MOST_PARTS || at >= parts.length - MOST_PARTS);
  const text = JSON.stringify([parts.length, samples.map(sampleOf)]);
  return digest(namespaceOf(conversation, scope) + text).slice(0, ID_CHARS);
}

function sampleOf(part: Part): unknown {
  const content =
    (part.kind === "media" && (part.data ?? part.reference)) || ("text" in part && part.text) || "";
  const chars = typeof content === "string" ? END_CHARS : END_CHARS / 16;
  const ends = [content.slice(0, chars), content.slice(Math.max(chars, content.length - chars))];
  return [part.kind, content.length, ...ends.map(String)];
}
