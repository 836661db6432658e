import type { Entry, Part } from "@elbowroom/messages/entries";
import { asText } from "@elbowroom/messages/internal";

/** Gives the number of tokens in a text. */
export type CountText = (text: string) => number;

/** The delimiters that a provider puts around a message, a call or a tool's definition. */
export const FRAMING_TOKENS = 4;
// About what a full-size screenshot costs. A token budget knows better: it reads the image's size.
const MEDIA_TOKENS = 1600;

/** An entry's size in tokens, roughly: its texts, a flat figure for each medium, and framing. */
export function weighEntry(entry: Entry, countText: CountText): number {
  if (entry.unread) return 0;
  return FRAMING_TOKENS + countText(entry.role) + weighParts(entry.parts, countText);
}

/** As `weighEntry`, for parts outside any message. */
export function weighParts(parts: readonly Part[], countText: CountText): number {
  let tokens = 0;
  for (const part of parts) tokens += weighPart(part, countText);
  return tokens;
}

function weighPart(part: Part, count: CountText): number {
  switch (part.kind) {
    case "text":
      return count(part.text);
    case "media":
      return part.text === undefined ? MEDIA_TOKENS : count(part.text);
    case "call":
      return FRAMING_TOKENS + count(part.id) + count(part.name) + count(asText(part.input));
    case "result":
      return count(part.id) + count(part.name ?? "") + weighParts(part.content, count);
    case "reasoning":
      // Encrypted reasoning has no text, yet the model reads all of it.
      return count(part.text || (part.signature ?? ""));
    case "opaque":
      return count(asText(part.value));
  }
}
