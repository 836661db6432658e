import { type Part, textOf } from "@elbowroom/messages/entries";

export type CountText = (text: string) => number;

/** Only what was said, without calls or attachments. */
export function wordsOf(parts: readonly Part[]): string {
  return textOf(parts.filter((part) => part.kind === "text"));
}

/** At most `maxChars` of the start of `text`, on one line. */
export function oneLine(text: string, maxChars: number): string {
  // Enough to fill the line once white space is folded, without scanning a huge text.
  const line = text
    .slice(0, maxChars * 4)
    .replace(/\s+/g, " ")
    .trim();
  const whole = line.length <= maxChars && text.length <= maxChars * 4;
  return whole ? line : `${wholeCharacters(line.slice(0, maxChars))}…`;
}

/** Someone else's text, on one line and in quotes that it cannot close. */
export function quoted(text: string, maxChars: number): string {
  return `“${oneLine(text, maxChars).replace(/[“”]/g, '"')}”`;
}

/** Drops half a surrogate pair from either end of a slice. */
export function wholeCharacters(slice: string): string {
  return slice.replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, "");
}
