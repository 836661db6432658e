import { sum } from "../../sum.js";
import type { SentMessage, SentRequest } from "./sent-request.js";

/** How many tokens at the start of a request a cache that holds `previous` would have. */
export function countSharedTokens(
  request: SentRequest,
  previous: SentRequest | undefined,
  countText: (text: string) => number,
): number {
  if (previous?.head !== request.head) return 0;
  let shared = request.headTokens;
  for (const [at, message] of request.messages.entries()) {
    const before = previous.messages[at];
    const tokens = request.messageTokens[at] ?? 0;
    if (!before) break;
    if (message !== before && !isSame(message, before)) {
      // Some formats add a summary or an instruction to the end of a message that was already sent.
      const end = message.keys.findIndex((key, entry) => key !== before.keys[entry]);
      const same = message.texts.slice(0, end < 0 ? undefined : end);
      return shared + Math.min(tokens, sum(same, countText));
    }
    shared += tokens;
  }
  return shared;
}

function isSame({ keys }: SentMessage, other: SentMessage): boolean {
  return keys.length === other.keys.length && keys.every((key, at) => key === other.keys[at]);
}
