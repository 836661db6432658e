import type { Conversation, Entry } from "@elbowroom/messages/entries";
import type { Threads } from "./threads.js";

const ID_CHARS = 24;

/** What every hash of a history starts from, so that formats and scopes share none. */
export function namespaceOf({ format }: Conversation, scope: string): string {
  return JSON.stringify([format, scope]);
}

/**
 * Names a conversation by all that precedes the first reply to the user: agents open with the same
 * block about their environment. System messages are left out, since they may hold the date.
 */
export function conversationIdOf(conversation: Conversation, scope: string, threads: Threads) {
  const opening: Entry[] = [];
  for (const entry of conversation.entries) {
    if (entry.role !== "user" && entry.role !== "system" && opening.at(-1)?.role === "user") break;
    if (entry.role !== "system") opening.push(entry);
  }
  const { hashes } = threads.follow(namespaceOf(conversation, scope), opening);
  return (hashes[opening.length] as string).slice(0, ID_CHARS);
}
