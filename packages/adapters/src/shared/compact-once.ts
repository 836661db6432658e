import { ElbowroomError, type FormatName } from "@elbowroom/messages";
import { type Entry, readConversation } from "@elbowroom/messages/entries";
import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";
import { LRUCache } from "lru-cache";

const MAX_OPEN_LOOPS = 1_000;
const TELLING_CHARS = 500;

/**
 * Frameworks repeat a call's options and headers on every step of its tool loop, and "/compact"
 * must not pay for a summary on each. The function that this makes says whether a request only adds
 * a tool round to one that asked for the same.
 */
export function repeatDetector() {
  const asked = new LRUCache<string, true>({ max: MAX_OPEN_LOOPS });
  return (
    request: unknown,
    format: FormatName,
    scope: string | undefined,
    focus: string,
  ): boolean => {
    const keyOf = (entries: readonly Entry[]) =>
      bytesToHex(sha256(JSON.stringify([scope, focus, entries.length, tell(entries.at(-1))])));
    try {
      const { entries } = readConversation(request, { format });
      asked.set(keyOf(entries), true);
      return entries.at(-1)?.role === "tool" && asked.has(keyOf(withoutLastRound(entries)));
    } catch (error) {
      if (error instanceof ElbowroomError) return false;
      throw error;
    }
  };
}

function withoutLastRound(entries: readonly Entry[]): readonly Entry[] {
  const reply = entries.findLastIndex(({ role }) => role !== "tool");
  const before = entries.findLastIndex(({ role }, at) => at < reply && role !== "assistant");
  return entries.slice(0, before + 1);
}

/** Enough to tell one conversation's newest entry from another's. */
function tell(entry: Entry | undefined): string[] | undefined {
  return entry?.parts.map((part) => {
    if (part.kind === "text") return part.text.slice(0, TELLING_CHARS);
    return part.kind === "result" ? part.id : part.kind;
  });
}
